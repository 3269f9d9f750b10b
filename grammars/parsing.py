"""The English word classes that tokenising, tree conversion and parse repair rely on. All are in lower case."""

from grammars.wordlist import words


def _phrases(text: str) -> frozenset[tuple[str, ...]]:
    return frozenset(tuple(phrase.split()) for phrase in text.split(","))


WEEKDAYS = words("monday tuesday wednesday thursday friday saturday sunday")
DEICTIC_DAYS = words("today yesterday tomorrow tonight")
DAY_PARTS = words("morning afternoon evening night")
MONTHS = words(
    """january february march april may june july august september october november december jan. feb. mar. apr. jun.
    jul. aug. sep. sept. oct. nov. dec."""
)
PERIODS = words("week weekend month year summer autumn fall winter spring season")

# Written with a stop that doesn't end the sentence.
ABBREVIATIONS = words(
    """mr mrs ms dr prof rev fr st mt ft gen lt col maj capt sgt cpl pvt pfc spc adm cmdr brig det insp supt gov sen rep
    pres hon jr sr inc corp co ltd bros dept univ ave blvd rd vs etc approx est cf al jan feb apr aug sept oct nov dec
    calif fla tenn"""
)
BEFORE_NUMBERS = words("no nos fig figs vol pp p ch sec art eq mar jun jul sep")
# With a capital, these show that the abbreviation before them ended a sentence.
OPENERS = words("the he she it they we this these there but however his her their its an")

TITLES = words(
    """mr mrs ms miss dr prof professor rev reverend sir dame lord lady king queen prince princess pope sheik sheikh
    president premier chancellor minister secretary senator sen rep representative congressman congresswoman gov
    governor mayor ambassador judge justice gen general lt lieutenant col colonel maj capt captain sgt sergeant cpl pvt
    pfc spc adm admiral cmdr commander brig detective inspector officer constable chief chairman chairwoman director ceo
    executive spokesman spokeswoman spokesperson attorney prosecutor sheriff commissioner leader speaker coach manager
    striker cardinal archbishop bishop rabbi imam ayatollah mullah"""
)
# Titles that are also the first word of many names of places and firms: General Motors, King Street.
WEAK_TITLES = words("general king queen prince princess lord lady justice executive cardinal bishop chief captain")
NAME_SUFFIXES = words("jr jr. sr sr. ii iii iv")

REPORTING_VERBS = words(
    """say tell report add announce state claim write note explain warn insist argue allege confirm declare admit
    acknowledge ask reply answer respond recall suggest estimate predict believe think testify contend assert maintain
    stress emphasize emphasise observe remark comment continue conclude complain concede reveal disclose indicate show
    find shout scream yell whisper cry vow promise quip joke charge caution agree hear learn quote speculate urge"""
)
# Verbs that take a finite clause without "that", beside the reporting ones.
CLAUSE_VERBS = REPORTING_VERBS | words(
    """know feel hope fear suppose guess mean assume expect realize realise understand see seem appear be deny doubt
    wish decide discover notice remember forget imagine suspect ensure prove rule determine wonder bet figure reckon
    mention recommend propose demand request worry swear pretend trust assure inform remind convince turn point make
    signal hint pledge guarantee certify project forecast calculate accept recognize recognise read like look sound"""
)
# Verbs whose object is the addressee when they also take a clause.
ADDRESSING_VERBS = words("tell ask inform assure remind warn notify convince promise show teach advise persuade")

FIXED_MARKERS = _phrases(
    """according to, because of, due to, instead of, such as, prior to, rather than, as well as, as of, as for, as to,
    so that, in order, as if, as though, in case, as opposed to, so as, other than, ahead of, regardless of, owing to,
    thanks to, let alone, contrary to, apart from, aside from, next to"""
)
FIXED_QUANTIFIERS = _phrases(
    "at least, at most, more than, less than, fewer than, up to, as many as, as much as, as few as, close to"
)
ADVERBIAL_PREDICATES = words(
    """here there where how out in up down off on over away back home abroad around ahead behind outside inside underway
    overseas upstairs downstairs nearby together alone everywhere somewhere nowhere outdoors indoors far near"""
)
CURRENCIES = words("$ £ € ¥ ₹ us$ a$ c$ hk$ nz$")

CLITIC_LEMMAS = {
    "n't": "not", "nt": "not", "'ll": "will", "'m": "be", "'re": "be", "'ve": "have", "``": '"', "''": '"',
}  # fmt: skip
AUXILIARY_LEMMAS = {
    "wo": "will", "ca": "can", "sha": "shall", "ai": "be", "is": "be", "are": "be", "was": "be", "were": "be",
    "am": "be", "been": "be", "being": "be", "has": "have", "had": "have", "does": "do", "did": "do",
}  # fmt: skip
NOMINATIVES = {
    "me": "i", "my": "i", "mine": "i", "us": "we", "our": "we", "ours": "we", "your": "you", "yours": "you",
    "him": "he", "his": "he", "her": "she", "hers": "she", "its": "it", "them": "they", "their": "they",
    "theirs": "they", "'em": "they", "whom": "who", "'s": "we",
}  # fmt: skip
MODALS = words("will would can could shall should may might must ought wo ca sha 'll 'd")

FUNCTION_WORDS = words(
    """a an the this that these those some any no all each every both either neither another such i me my we our you
    your he him his she her it its they them their who whom whose which what when where why how there here and or but
    nor so yet if unless because although though while whether than as of in on at by for with from to into onto over
    under about after before during since until against between among amid through across without within near off out up
    down not n't 's is are was were am be been being has have had do does did will would can could shall should might
    must someone something anyone anything everyone everything nobody nothing one two three four five six seven eight
    nine ten hundred thousand million billion"""
)

# Verbs that are common with no object, so that a "by" phrase after them is no sign of a passive.
INTRANSITIVES = words(
    """die arrive come go fall rise happen occur appear disappear vanish remain stay live wait laugh cry smile sleep
    resign retire quit fail succeed collapse explode erupt crash land sink burn break open close start begin end stop
    continue resume change grow increase decrease drop decline climb jump surge soar plunge slip slide gain lose win
    improve recover return leave move run walk fly drive swim sit stand lie speak talk meet agree disagree vote work
    play sing dance escape flee survive emerge spread pass expire testify apologise apologize protest respond reply
    refuse object comment surrender confess plead appeal call ask answer help try pay eat drink read write paint hunt
    bark shout scream cheer fight struggle suffer melt freeze turn roll shake double triple ease slow weaken widen
    narrow strengthen rally tumble peak reopen withdraw retreat advance gather march travel visit marry divorce graduate
    study learn look listen watch wake sail race finish score say think know decide hope seem become get compete attack
    strike hit fire shrink expand merge split settle differ vary matter exist last follow lead enter join attend derail
    capsize overturn flood leak ring shine rain snow blow flow bloom hatch cook bake pray nod sigh cough complain
    hesitate pause panic relax rest sign act perform train qualify prevail intervene proceed persist linger fade dip
    edge plummet slump rebound stall deteriorate worsen escalate unfold ensue depart exit cease halt launch ship sell
    hurtle speed rush career veer swerve skid drift loom approach near rage sweep descend ascend head"""
)
# Verbs that need an object, so that a past form without one is a passive: "Bell arrested".
TRANSITIVES = words(
    """arrest charge jail sentence convict acquit indict accuse detain question sue fine ban bar suspend sack fire oust
    dismiss expel deport extradite release free rescue evacuate kill murder stab shoot injure wound hurt assault rob mug
    rape attack kidnap abduct execute behead hospitalise hospitalize name appoint elect re-elect nominate select choose
    hire promote award honour honor induct crown unveil announce approve reject cancel postpone delay abandon scrap axe
    halt destroy damage demolish rebuild renovate restore steal seize find discover identify locate spot catch capture
    hold seek expect urge order tell warn ask deny grant refuse issue publish reveal confirm report plan propose
    consider introduce install replace remove sell buy acquire clear investigate probe blame criticise criticize praise
    slam link trap strand bury mourn remember recall declare diagnose treat place put bring send take give make pay
    build hit strike force allow need want fear suspect target threaten bomb raid hack cut slash raise boost extend lift
    impose overturn uphold adjourn arraign remand bail parole pardon censure disqualify eliminate defeat trade loan
    ground vandalise vandalize torch loot poison maul bite beat schedule reschedule inaugurate complete dedicate
    establish create adopt enact veto block deploy dispatch summon airlift"""
)
# Of those, the ones that ordinary sentences also use with no object.
OPTIONALLY_TRANSITIVE = words(
    """charge question sue fire kill shoot hurt attack choose hire announce approve cancel delay halt rebuild steal
    catch hold order tell warn ask refuse publish confirm report plan propose sell buy clear investigate probe slam
    mourn remember recall place give pay build hit strike hack cut lift adjourn bail trade bite beat complete deploy
    fear"""
)
OBJECT_CONTROL = words(
    """ask tell want order urge force allow permit enable cause persuade convince encourage expect require need help let
    make have get see hear watch invite advise warn remind teach instruct command compel oblige lead prompt push press
    pressure inspire motivate authorize authorise direct appoint hire choose select name elect believe consider find
    know declare prove like love hate prefer wish intend mean forbid challenge dare beg implore request recommend
    promise trust assign commission entitle empower tempt drive spur lobby petition sentence train leave bring take
    schedule set suppose say think report allege estimate slate force entice induce coax incite exhort summon design"""
)
BARE_INFINITIVE_VERBS = words("help let make")
RESULT_VERBS = words("have get want order keep leave see need")  # "had the roof mended"
GERUND_VERBS = words(
    """be start begin stop keep continue finish quit cease resume avoid consider deny admit enjoy mind risk suggest try
    involve include miss remember recall forget regret report imagine delay postpone practise practice go come end wind
    acknowledge discuss propose oppose support favour favor resist escape anticipate contemplate mention catch remain
    justify stand bother dislike advocate entail describe ban prohibit prevent celebrate rule give put"""
)
DITRANSITIVES = words(
    """give send offer owe deny teach tell show hand lend pay award grant cost take bring promise ask fine charge sell
    buy"""
)
# Forms in -ing that, after another noun, are nouns: "an office building".
ING_NOUNS = words(
    """building meeting painting drawing warning hearing ruling funding housing parking training planning shooting
    killing bombing wedding opening clothing setting rating listing ending beginning feeling meaning recording spending
    testing screening briefing landing crossing lighting heating financing marketing advertising processing finding
    offering"""
)
DAY_AS_OBJECT = words(
    "love hate like prefer choose pick name declare designate mark observe celebrate dread suit spend"
)
PLURAL_NOUNS = words("police people staff cattle crew personnel clergy media they we you these those both many")
# Subjects that a following "on Monday" can't describe.
AGENTS = words(
    """police official authority court judge jury government company firm group prosecutor lawmaker leader minister
    president agency union committee panel board council senate man woman researcher scientist regulator military"""
)

# Words that form one word with what follows a hyphen, so the hyphen is never a dash.
PREFIXES = words("anti co de ex mid non post pre pro re self semi sub un vice al el all multi inter ultra neo")
# Those that a parser reads better joined to their word, as its treebank has them.
BOUND_PREFIXES = words("anti co de e ex mid multi neo non post pre pro re semi sub un")
# Words that never end a two-part compound, so a hyphen before them is a dash.
AFTER_A_DASH = words(
    """some many most the an and but or which who whose where including especially particularly mostly perhaps even
    although though because his her their its they he she we is are was were has have had would could such"""
)
# Verbs that no tagger takes for anything else, with and without an object, shown in the place of one that it did.
STAND_IN_VERBS = {
    "VBD": ("wrote", "came"),
    "VBZ": ("writes", "arrives"),
    "VBP": ("write", "arrive"),
    "VB": ("write",),
}
# Dictionary words that are names or acronyms far more often, for restoring the case of text in capitals.
USUALLY_NAMES = words("john china turkey japan jack mike bob tom harry peter frank bush trump smith york french")
ACRONYMS = words("u.s. u.k. u.n. usa uk un eu nato nasa fbi cia bbc nhs ceo gop tv dna hiv opec fifa")

SUBORDINATORS = words("because although though while if unless as after before until")
# Prepositions that can also open a clause with a tense.
CLAUSE_PREPOSITIONS = words("as after before since until")
# Verbs whose passive keeps a noun after it: "a team nicknamed the Owls".
NAMING_VERBS = words("call name nickname dub title entitle label deem consider")
# Subjects whose content an infinitive after "be" gives: "The aim is to win", unlike "The mayor is to resign".
PURPOSE_NOUNS = words(
    """aim plan goal purpose idea objective intention intent job task role mission duty priority point key trick
    solution answer way option alternative choice strategy approach step thing challenge hope dream ambition wish
    desire advice effect result function responsibility policy focus aspiration instinct reaction response temptation
    tendency target problem secret method tactic thought proposal suggestion recommendation bet reason move need
    motive concern remedy fix rule custom practice course object commitment obligation preference inclination"""
)
# Nouns that an infinitive straight after them completes: "permission to land".
INFINITIVE_NOUNS = words(
    """ability agreement attempt authority bid campaign chance decision desire effort failure intention obligation offer
    opportunity permission plan pledge plot power promise proposal refusal request right threat willingness"""
)
# Verbs that take an object and then an infinitive whose subject that object is.
DIRECTIVES = words("ask tell urge order force allow persuade require encourage invite instruct compel enable")
# Verbs of motion, after which an infinitive gives a purpose.
ARRIVING_VERBS = words("arrive return travel fly drive walk gather meet leave stay")
# The prepositions with which a verb names an offence: "accused the firm of lying".
OFFENCE_PREPOSITIONS = {
    **dict.fromkeys(words("accuse convict suspect acquit"), words("of")),
    **dict.fromkeys(words("arrest jail fine sue blame criticize criticise punish sentence indict"), words("for")),
    "charge": words("with for"),
}
TIME_UNITS = words("second minute moment hour day night week month year decade century")
DISTANCE_UNITS = words("mile kilometre kilometer km metre meter yard foot block")
BEARINGS = words("from away off north south east west northeast northwest southeast southwest outside above below")
PEOPLE = words("man woman boy girl child kid person people lady baby he she someone somebody")
COLOURS = words("red orange yellow green blue purple pink brown black white grey gray")
