"""Words that decide whether a phrase can be deleted, beyond polarity and valency."""

from grammars.wordlist import words

# Adverbs that may go without changing what happened. Any other that doesn't end in -ly stays, as "ago" or "away".
LOOSE_ADVERBS = words(
    "also already just now still yet again very quite rather even today yesterday tomorrow tonight soon later "
    "earlier then here there however meanwhile therefore thus moreover nevertheless indeed instead overnight "
    "nationwide worldwide outside inside abroad overseas downtown upstairs downstairs nearby early late first fast "
    "hard well please anyway right much far online twice afterwards somewhat so long"
)
# Modifiers that compare, count or limit, and so carry the claim.
LIMITING = words(
    "more less most least fewer few little too enough as how only same other own such many much several various "
    "multiple certain half double zero no non equal different further extra additional another barely hardly "
    "scarcely rarely seldom merely solely exclusively approximately roughly relatively respectively mainly largely "
    "primarily reportedly reported theoretically nominally hopefully ideally conditionally provisionally tentatively "
    "temporarily previously originally initially incorrectly mistakenly erroneously late minus negative average "
    "net gross total median maximum minimum annual monthly weekly daily hourly estimated projected "
    "junior excess inadequate insufficient excessive faulty defective poor missing wrong deceased dead"
)
# What these measure is exactly what follows their "of".
COUNTS = words("number amount rate share percentage proportion level price cost")
# These rank their noun as a superlative does, among what the rest of the clause describes.
FOREMOST = words("top leading main record premier foremost favourite favorite")
# What follows one of these sets the scale or scope of the claim: "per night", "than Ana".
SCALING = words("per than versus vs vs. instead_of rather_than but") | words("compared_with compared_to")
# In a rule or an instruction, a phrase with one of these says when it applies.
TIMING = words("when while before after until once during where since without")
# One of each makes a phrase that says where a general statement holds: "in some cases".
SETTINGS = words("in on at under for among")
SOME = words("some many most certain several few other")
RULE_MODALS = words("must should may can")
# Nouns and verbs about a relation between their conjuncts: "mixed oil and water".
RECIPROCAL = words(
    "between among amongst both together respectively each jointly combination mix mixture merger blend tie"
)
# A list after one of these, with that preposition, is the whole of something: "consists of a hall and a tower".
MAKING_UP = words(
    "comprise constitute consist_of compose_of compose_from comprise_of make_up make_up_of make_of make_from "
    "form_of form_from divide_into split_into subdivide_into separate_into partition_into "
    "mixture_of mix_of blend_of combination_of merger_of union_of fusion_of alloy_of hybrid_of portmanteau_of sum_of "
    "ratio_of intersection_of junction_of confluence_of corner_of"
)
# A complement of one of these reads well without "that".
BRIDGE_VERBS = words("say think believe claim hope fear insist admit suggest confirm announce reveal warn")
# Verbs that need their first prepositional phrase to mean what they do, even with an object.
NEEDS_PHRASE = words(
    "accuse provide compare replace equip associate connect prevent bar ban stop rid strip convert transform "
    "devote dedicate expose confine limit restrict credit mistake add hand send shift tie team partner sign "
    "enter embark engage insist benefit suffer specialize specialise comply cope participate "
    "range vary dominate surround follow precede cause accompany own drive name"
)
# These say next to nothing without the word before them: "the banking sector", "a price target".
VAGUE_NOUNS = words(
    "sector industry target finish start level rate system process situation issue condition activity effort "
    "manner fashion basis note role position status state stage period reason purpose charge ground community"
)
# A clause after one of these gives its content.
TAKES_CLAUSE = words("proof evidence fact claim sign word news belief hope fear idea view warning chance doubt report")
# Titles that are no one's without their "of".
SEATED_TITLES = words("earl duke duchess count countess marquess viscount baron bishop archbishop")
# Verbs that need their phrase of time.
LASTING = words("last spend take be date postpone delay extend schedule set sentence jail")
# Verbs that need their adverb.
NEEDS_MANNER = words("behave treat do fare perform go react think end take")
# After "Acme said it ...", one of these has some other "it" for its subject.
IMPERSONAL = words("take seem appear look cost happen occur cause mean matter depend affect involve rain snow kill hit")
