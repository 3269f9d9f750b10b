"""Which phrases may be deleted with the sentence still true and grammatical, and the rule that allows each."""

from __future__ import annotations

from collections.abc import Collection
from functools import cached_property

from grammars import clauses, deletion, misparses, phrases, valency
from grammars import closed_classes as closed
from grammars import verb_classes as verbs
from grammars.monotonicity import UP, outscopes
from grammars.noun_classes import PLAIN_ADJECTIVES
from grammars.punctuation import (
    BRACKETS,
    extent,
    leaves_its_bracket,
    mark_after,
    mark_before,
    open_brackets,
    quotations,
)
from grammars.scope import (
    bounds_a_ranking,
    carries_the_claim,
    ends_a_range,
    is_compared,
    makes_a_whole,
    narrows_a_rule,
    starts_a_range,
)
from pipeline.analysis.assertion import is_attribution
from pipeline.analysis.lexicon import Lexicon
from pipeline.analysis.names import name_of
from pipeline.analysis.reading import Reading
from pipeline.analysis.roles import gap_filler
from pipeline.analysis.sentence import Token

_RULES = {
    "amod": "drop-adjective",
    "compound": "drop-noun-modifier",
    "advmod": "drop-adverb",
    "obl": "drop-adjunct",
    "nmod": "drop-noun-adjunct",
    "advcl": "drop-adverbial-clause",
    "acl": "drop-relative-clause",
    "conj": "drop-conjunct",
}
_TITLED = ("ORG", "LAW", "EVENT", "WORK_OF_ART", "FAC")  # names that may have prepositions in them
_TRANSITIVE = 0.6  # a verb with an object in this share of its use isn't left bare


class Drops:
    def __init__(self, reading: Reading, lexicon: Lexicon) -> None:
        self.reading, self.lexicon = reading, lexicon

    @cached_property
    def names(self) -> dict[Token, Token]:
        """Each word of a proper name, with the word that heads the whole name."""
        found: dict[Token, Token] = {}
        for token in sorted(self.reading.sentence, key=lambda token: -len(token.subtree)):
            if token not in found:
                found |= dict.fromkeys(name_of(token), token)
        return found

    @cached_property
    def quoted(self) -> dict[Token, Token]:
        """The words that can't change, with the mark that opens their quotation.

        Those are terms and titles, and speech in the first person, which would be the writer's without its marks.
        """
        found: dict[Token, Token] = {}
        sentence = self.reading.sentence
        for opening, closing in quotations(sentence):
            inside = sentence.tokens[opening.index + 1 : closing.index]
            spoken = len(inside) > 5 and any(clauses.subject_of(word) in inside for word in inside)
            if not spoken or any(map(is_personal, inside)):
                found |= dict.fromkeys(inside, opening)
        return found

    def rule(self, phrase: Token) -> str | None:
        """The name of the rule by which a dependent may go, if there is one."""
        head = phrase.parent
        if head is None or self._cuts_into_a_unit(phrase, head) or carries_the_claim(phrase):
            return None
        if (
            misparses.holds_a_joint(phrase)
            or misparses.leaves_a_seam(phrase)
            or misparses.may_hide_the_main_clause(phrase, head)
        ):
            return None
        if phrase.relation == "mark":
            return "drop-that" if _is_idle_that(phrase, head) else None
        if phrase.relation == "discourse" or (phrase.deprel == "cc" and head.parent is None and phrase.precedes(head)):
            loose = phrase.precedes(head) or mark_before(phrase)
            return "drop-connective" if loose and phrase.norm not in ("no", "nor", "or") else None
        if is_attribution(phrase) or _is_comment(phrase):
            neutral = phrase.lemma in verbs.NEUTRAL_ATTRIBUTION or not clauses.is_clause(phrase)
            plain = neutral and not clauses.negators(phrase) and not clauses.hedges(phrase)
            return "drop-attribution" if plain and not self.reading.strict else None
        if phrases.is_aside(phrase):
            return "drop-aside" if _is_detachable(phrase, head) else None
        if phrase.relation not in _RULES or phrase.deprel in ("nmod:poss", "compound:prt"):
            return None
        if not self._is_upward(phrase, head) or self._is_needed(phrase, head):
            return None
        return _RULES[phrase.relation]

    def _cuts_into_a_unit(self, phrase: Token, head: Token) -> bool:
        """Whether part of a name, a quotation or a hyphenated word would go."""
        first, last = extent(phrase)
        for inner, outer in ((first, first.previous), (last, last.next)):
            if outer is None:
                continue
            touching = inner.end == outer.start or outer.end == inner.start
            if touching and (outer.text in ("-", "/", "&") or (not outer.is_punct and not inner.is_restored)):
                return True
            if inner in self.names and self.names.get(outer) is self.names[inner]:
                return True
        if _is_part_of_a_bracket(phrase):
            return True
        titled = first.relation in ("case", "cc") and first.entity == phrase.entity == head.entity in _TITLED
        named = phrase in self.names and self.names.get(head) is self.names[phrase]
        return titled or named or self.splits_quotation(phrase.subtree)

    def splits_quotation(self, lost: Collection[Token]) -> bool:
        marks = {self.quoted[word] for word in lost if word in self.quoted and not word.is_punct}
        return any(mark in marks and word not in lost and not word.is_punct for word, mark in self.quoted.items())

    def _is_upward(self, phrase: Token, head: Token) -> bool:
        """Whether the sentence follows without this restriction on its head."""
        if narrows_a_rule(phrase, head) or bounds_a_ranking(phrase, head):
            return False
        if self.reading.polarity[head.index] is UP:
            return True
        apart = clauses.is_clause(head) and phrase.relation != "nmod" and outscopes(phrase, head)
        above = head.parent
        return (
            bool(apart)
            and (above is None or head in self.reading.statements)
            and not clauses.is_negative_phrase(phrase)
        )

    def _is_needed(self, phrase: Token, head: Token) -> bool:
        if valency.is_required(phrase) or any(word.xpos.startswith("W") for word in _opening(phrase)):
            return True
        if starts_a_range(phrase) or is_compared(phrase) or misparses.is_misread_participle(phrase):
            return True
        if phrase.relation == "advcl" and phrase.xpos == "VBG" and clauses.marker(phrase) == "to":
            return True  # "led to the firm missing deadlines"
        if phrase.relation == "conj":
            return head.norm in ("up", "out", "down", "off") or not self._is_separable(phrase, head)
        if phrase.relation == "advmod":
            unknown = not self.lexicon.phrase(phrase.norm) and not self.lexicon.read(phrase).word.senses
            return (unknown and phrase.norm.endswith("ly")) or not _is_loose_adverb(phrase, head)
        if phrase.relation in ("amod", "compound") or (phrase.relation == "nmod" and phrase.precedes(head)):
            return self._is_part_of_the_noun(phrase, head)
        if phrase.relation in ("obl", "advcl"):
            return self._completes_predicate(phrase, head)
        return _completes_noun(phrase, head)

    def _is_part_of_the_noun(self, modifier: Token, noun: Token) -> bool:
        """ "hot dog", "last week", "fake gold watch"."""
        if noun.upos not in ("NOUN", "PROPN") or noun.relation == "compound" or noun.precedes(modifier):
            return True
        if phrases.is_measure(noun) and (modifier.relation != "amod" or not noun.dependent("det", "nummod")):
            return True
        if "fake" in clauses.hedges(noun) or noun.norm in ("one", "ones", "thing", "things", "way"):
            return True
        if modifier.relation == "compound" and (modifier.upos == "NUM" or phrases.whole_of(noun) is modifier):
            return True
        if noun.upos == "PROPN" and (modifier.text[0].isdigit() and modifier.text[-2:] in ("st", "nd", "rd", "th")):
            return True
        if modifier.relation == "compound" and noun.upos == "PROPN" and not noun.entity:
            return True
        following = extent(modifier)[1].next
        if following is noun and noun.lemma in deletion.VAGUE_NOUNS and not noun.dependent("nmod", "acl", "appos"):
            return True
        if modifier.relation == "compound" and noun.norm in ("north", "south", "east", "west"):
            return True  # "the land west of the river"
        articleless = noun.entity in ("PERSON", "GPE", "FAC") or (noun in self.quoted and modifier not in self.quoted)
        if articleless and noun.text.istitle() and noun.dependent("det"):
            return True  # "the infamous Bell Street" would keep its article
        if following is None or following.upos in ("CCONJ", "ADP"):
            return True
        plain = modifier.norm in PLAIN_ADJECTIVES
        return not plain and bool(self.lexicon.phrase(f"{modifier.norm} {following.lemma}"))

    def _completes_predicate(self, phrase: Token, head: Token) -> bool:
        """ "accused him of fraud", "too hot to drink", "has been in Oslo"."""
        if head.upos in ("ADV", "ADP") or ends_a_range(phrase):  # "nine years ago"
            return True
        if head.upos == "ADJ" and extent(phrase)[1].next is head:  # "nine years old"
            return True
        if phrase.deprel == "obl:agent" and any(word.norm in deletion.RECIPROCAL for word in head.children):
            return True
        if (
            phrase.precedes(head)
            or mark_before(phrase)
            or (phrases.is_time(phrase) and head.lemma not in deletion.LASTING)
        ):
            return False
        if any(word.norm in ("too", "enough", "so", "as") for word in head.dependents("advmod")):
            return True
        nearer = [child for child in head.dependents("obl", "advcl", "xcomp", "ccomp") if head.precedes(child)]
        first = next((child for child in nearer if not phrases.is_time(child)), phrase)
        if phrase is not first:
            return False
        if head.upos != "VERB":
            return head.upos == "AUX" or clauses.marker(phrase) in ("of", "to", "with")
        if head.norm == "done" or (head.lemma == "have" and clauses.marker(phrase) in ("in", "on", "as")):
            return True
        if head.lemma in deletion.NEEDS_PHRASE or clauses.marker(phrase) in ("of", "into"):
            return phrase.relation == "obl" or clauses.marker(phrase) in ("of", "from", "with", "in", "on")
        if head.dependent("obj") or clauses.is_passive(head):
            return head.relation == "acl" and not head.dependent("obj", "nsubj")  # not "a car driven"
        reduced = head.relation == "acl" and not clauses.subject_of(head)
        lone = head.lemma not in verbs.COMPLETE and not gap_filler(head)
        return reduced or (lone and (phrase.relation == "obl" or self.lexicon.transitivity(head) > _TRANSITIVE))

    def _is_separable(self, conjunct: Token, first: Token) -> bool:
        """Whether the first conjunct is true alone. Not so in "between A and B" or "A or B"."""
        if clauses.is_disjunct(conjunct) or first.dependent("cc:preconj") or valency.shares_object(first):
            return False
        if any(conjunct.precedes(other) and other.relation in ("obj", "xcomp", "ccomp") for other in first.children):
            return False
        if any(word.norm == "respectively" for word in first.sentence):
            return False
        if clauses.is_clause(conjunct):
            paired = any(word.norm == "only" for word in first.subtree) or clauses.is_imperative(first)
            return clauses.is_clause(first) and not (paired and clauses.subject_of(conjunct) is not None)
        above = first.parent
        if above is None or first.relation not in ("obj", "obl", "nmod") or first.deprel == "nmod:poss":
            return False
        near = (above, *first.dependents("case", "det"), *above.dependents("advmod"))
        together = makes_a_whole(first) or any(word.lemma in deletion.RECIPROCAL | verbs.COLLECTIVE for word in near)
        counted = above.dependent("nummod") or (first.dependent("nummod") and not conjunct.dependent("nummod", "det"))
        shares_head = phrases.is_plural(conjunct) and conjunct.dependent("compound") and not phrases.is_plural(first)
        return not (together or counted or shares_head or phrases.is_measure(first))


def _is_part_of_a_bracket(phrase: Token) -> bool:
    """A bracket stays or goes as a whole, unless the main clause is in it."""
    first, tokens = extent(phrase)[0], phrase.sentence.tokens
    if open_brackets(tokens[: first.index]) <= open_brackets(tokens[: phrase.sentence.root.index]):
        return False
    before, after = mark_before(phrase), mark_after(phrase)
    whole = before and before.text in BRACKETS and after and after.text in BRACKETS.values()
    return not whole or leaves_its_bracket(phrase)


def is_personal(token: Token) -> bool:
    """A word for the speaker or the hearer."""
    return token.upos == "PRON" and (token.norm in closed.FIRST_PERSON or token.norm in ("you", "your"))


def _opening(phrase: Token) -> list[Token]:
    """The words of a phrase that may tie its clause to another: the "in which" of a relative clause."""
    head = phrase.parent
    fronted = head is not None and phrase.precedes(head) and not clauses.is_clause(phrase)
    return list(phrase.subtree[:3]) if fronted else []


def _is_comment(phrase: Token) -> bool:
    """A clause that says how far its host is to be believed: "he claims", "it seems"."""
    if phrase.relation != "parataxis" or phrase.dependent("ccomp", "obj", "xcomp"):
        return False
    return phrase.lemma in verbs.BELIEF | verbs.INTENSIONAL | {"seem", "appear"}


def _is_idle_that(mark: Token, clause: Token) -> bool:
    verb = clause.parent
    if mark.norm != "that" or clause.relation != "ccomp" or verb is None or verb.lemma not in deletion.BRIDGE_VERBS:
        return False
    subject = clauses.subject_of(clause)
    return subject is not None and extent(subject)[0].previous is mark and mark.previous is verb


def _is_detachable(aside: Token, head: Token) -> bool:
    """An apposition with no comma names its noun, and stays: "version 4.2", "the word love"."""
    if aside.deprel == "nmod:desc":
        return False  # titles go together
    if aside.relation == "appos":
        opening = mark_before(aside)
        if (
            aside.upos == "NUM"
            and opening
            and opening.previous
            and opening.previous.upos == "NUM"
            and "-" in aside.text
        ):
            return False  # the rest of a score
        return opening is not None and (opening.text != ":" or not head.dependent("amod", "nummod"))
    if aside.relation == "advmod":
        return aside.norm not in ("too", "so", "else", "either", "instead") or (
            head.upos == "VERB" and aside.precedes(head)
        )
    return not valency.is_required(aside) and (
        aside.relation != "parataxis" or bool(mark_before(aside) or mark_after(aside))
    )


def _is_loose_adverb(adverb: Token, head: Token) -> bool:
    if head.upos in ("NUM", "SYM", "DET", "ADP", "PRON") or (head.dependent("nummod") and not clauses.is_clause(head)):
        return False
    if head.upos == "PROPN" and adverb.text.istitle() and adverb.index > 0:
        return False  # part of the name
    if adverb.norm == "so" or (
        adverb.norm in ("well", "far", "long", "much", "hard", "right") and not mark_after(adverb)
    ):
        return adverb.index == 0
    if adverb.norm == "then" and head.relation == "conj" and not head.dependent("cc"):
        return False  # it does the joining
    if head.relation in ("appos", "conj") and head.upos in ("NOUN", "PROPN") and not clauses.is_clause(head):
        return False  # "the streets, especially Wall Street"
    if adverb.norm == "yet" and adverb.next is not None and adverb.next.norm == "to":
        return False
    completes = head.lemma in deletion.NEEDS_MANNER and head.precedes(adverb)
    return not completes and (adverb.norm.endswith("ly") or adverb.norm in deletion.LOOSE_ADVERBS)


def _completes_noun(phrase: Token, noun: Token) -> bool:
    """ "those who stayed", "a plan to stay", "from 5 to 9"."""
    if noun.upos in ("PRON", "DET", "ADJ") or noun.norm in ("one", "ones", "people", "thing", "things", "something"):
        return not phrases.is_time(phrase) and extent(phrase)[0].previous is noun
    if misparses.may_complete_the_verb(phrase, noun):
        return True
    if phrase.relation == "acl":
        if clauses.marker(noun) == "of" and noun.parent and noun.parent.norm == "one" and not noun.dependent("amod"):
            return True  # "one of the causes that …"
        cleft = noun.dependent("cop") and any(word.norm == "it" for word in noun.dependents("nsubj", "expl"))
        content = noun.lemma in deletion.TAKES_CLAUSE and clauses.subject_of(phrase) is not None
        return (
            bool(cleft) or content or (phrase.deprel == "acl" and clauses.marker(phrase) in ("that", "of", "whether"))
        )
    if ends_a_range(phrase):
        return True
    if phrases.is_measure(noun) and phrases.is_measure(phrase):
        return clauses.marker(phrase) in ("to", "of", "through", "")
    if clauses.marker(phrase) != "of":
        return False
    if noun.norm in deletion.SEATED_TITLES:
        return True
    described = noun.dependent("compound", "nmod:poss") or (noun.dependent("amod") and not phrases.is_definite(noun))
    return noun.dependent("cop") is not None or not (described or noun.entity == "PERSON")
