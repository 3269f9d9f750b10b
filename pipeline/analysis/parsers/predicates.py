"""Finds the true main verb of a clause, and the subject that a verb has lost."""

from __future__ import annotations

from grammars.parsing import (
    CLAUSE_PREPOSITIONS,
    INTRANSITIVES,
    NAMING_VERBS,
    PURPOSE_NOUNS,
    REPORTING_VERBS,
    SUBORDINATORS,
    TRANSITIVES,
)
from pipeline.analysis.parsers.spans import (
    follows_comma,
    follows_directly,
    is_bare,
    is_in_series,
    marks_of,
    open_heads,
    start_of,
)
from pipeline.analysis.parsers.tags import verb_readings
from pipeline.analysis.parsers.tree import NOMINALS, Node, Tree, root_of

_LOOSE = ("conj", "advcl", "ccomp", "dep", "parataxis")


def is_stranded(verb: Node) -> bool:
    """A verb with a tense, which has no subject and no conjunction through which to share one."""
    if verb.deprel not in _LOOSE or verb.head is None or verb.head.index > verb.index:
        return False
    past = verb.deprel == "conj" and verb.xpos == "VBN" and not verb.dependent("aux", "obl:agent")
    tensed = verb.finite is not None or (past and "VBD" in verb_readings(verb.norm))
    return tensed and is_bare(verb)


def _give_subject(verb: Node, subject: Node) -> None:
    subject.attach(verb, "nsubj:pass" if verb.dependent("aux:pass") else "nsubj")
    if not verb.finite:
        verb.xpos = "VBD"


def _may_describe_subject(tree: Tree, verb: Node, main: Node) -> bool:
    """Whether `verb` can be a participle between its subject and `main`."""
    subject = verb.dependent("nsubj")
    if subject is None or subject.index > verb.index or subject.upos == "PRON" or verb.dependent("aux", "cop"):
        return False
    opened = tree[verb.index - 1].norm == "," or (
        tree[verb.index - 1].upos == "ADV" and tree[verb.index - 2].norm == ","
    )
    closed = follows_comma(tree, main)
    if not closed and not follows_directly(tree, main):
        return False
    if verb.xpos == "VBG":
        return verb.deprel in ("root", "ccomp") and not verb.dependent("mark")
    if verb.upos != "VERB" or "VBN" not in verb_readings(verb.norm) or verb.xpos not in ("VBD", "VBN"):
        return False
    if opened and sum(word.norm == "," for word in tree[subject.index : verb.index]) == 1:
        return closed
    if closed or any(c is not main and c not in main.ancestors() for c in verb.dependents("ccomp")):
        return False
    if verb.lemma not in TRANSITIVES and not verb.dependent("obl:agent"):
        is_clear = main.dependent("aux", "cop", "obj", "ccomp") or "VBN" not in verb_readings(main.norm)
        if not is_clear or verb.lemma in INTRANSITIVES:
            return False
    if verb.lemma in REPORTING_VERBS and (verb.lemma not in TRANSITIVES or main.deprel == "ccomp"):
        return False
    return verb.lemma in NAMING_VERBS or not verb.dependent("obj")


def _lower_reduced_relatives(tree: Tree) -> None:
    """ "A man arrested on Monday has been freed": a second tensed verb shows that the first was a participle."""
    for main in tree:
        if not is_stranded(main):
            continue
        verb = next((word for word in open_heads(tree, main) if _may_describe_subject(tree, word, main)), None)
        if verb is None or (subject := verb.dependent("nsubj")) is None:
            continue
        main.attach(verb.head, verb.deprel)
        for child in list(verb.children):
            if not subject.index < child.index < main.index:
                child.attach(main)
        _give_subject(main, subject)
        verb.attach(subject, "acl")
        verb.xpos = "VBG" if verb.xpos == "VBG" else "VBN"
        if verb.lemma in NAMING_VERBS and (name := verb.dependent("obj")):
            name.deprel = "xcomp"


def _find_lost_subjects(tree: Tree) -> None:
    """ "as a jet landed" and "closed the road and police arrived": the noun before a stranded verb is its subject."""
    for verb in tree:
        if not verb.finite or verb.head is None or not is_bare(verb) or not follows_directly(tree, verb):
            continue
        if verb.deprel not in (*_LOOSE, "csubj") and not (verb.deprel == "acl" and verb.dependent("aux")):
            continue
        for noun in open_heads(tree, verb):
            if noun.is_predicate and noun.finite:
                break
            clause = noun.predicate_above()
            if noun.upos not in NOMINALS or clause is None:
                continue
            cases = noun.dependents("case")
            if len(cases) == 1 and cases[0].norm in CLAUSE_PREPOSITIONS and noun.entity not in ("DATE", "TIME"):
                if verb.deprel == "csubj" and (it := verb.head.dependent("expl")):
                    it.deprel = "nsubj"
                if clause is not verb:
                    verb.attach(clause, "advcl")
                cases[0].attach(verb, "mark")
                cases[0].upos = "SCONJ"
            elif (
                noun.deprel == "conj" and not cases and (word := noun.dependent("cc")) and verb.head.index < noun.index
            ):
                clauses = [above for above in noun.ancestors() if above.finite and above.subject]
                if not clauses or clauses[0] is verb:
                    continue
                verb.attach(clauses[0], "conj")
                word.attach(verb)
            else:
                continue
            _give_subject(verb, noun)
            break


def _open_fronted_clauses(tree: Tree) -> None:
    """ "As a jet landed, ...": a verb with an object, or one that takes none, is no passive participle."""
    for verb in tree:
        noun = verb.head
        if verb.deprel != "acl" or noun is None or noun.deprel != "obl" or verb.xpos not in ("VBD", "VBN"):
            continue
        case, lemma = noun.dependent("case"), verb_readings(verb.norm).get("VBD")
        if case is None or case.norm not in CLAUSE_PREPOSITIONS or lemma is None or not is_bare(verb):
            continue
        if verb.dependent("obl:agent", "aux") or not follows_directly(tree, verb) or lemma in NAMING_VERBS:
            continue
        if verb.dependent("obj") or (lemma in INTRANSITIVES and lemma not in TRANSITIVES):
            verb.attach(noun.head, "advcl")
            case.attach(verb, "mark")
            case.upos = "SCONJ"
            _give_subject(verb, noun)


def _lower_subordinate_root(tree: Tree) -> None:
    """ "As prices rose, sales fell": of two clauses, the one without a conjunction is the main one."""
    root = root_of(tree)
    if not set(marks_of(root)) & SUBORDINATORS:
        return
    for main in root.dependents("advcl", "ccomp", "parataxis", "conj", "dep"):
        if main.index < root.index or not (main.finite and main.subject) or main.dependent("mark", "cc"):
            continue
        if follows_comma(tree, main) and not tree[start_of(main)].xpos.startswith("W"):
            root.attach(main, "advcl")
            for child in list(root.children):
                if child.index > main.index:
                    child.attach(main)
            return


def _join_stranded_verbs(tree: Tree) -> None:
    """ "returned, shot two men and fled": an adverbial clause with a tense needs a conjunction, so this is none."""
    for verb in tree:
        head = verb.head
        if verb.deprel != "advcl" or head is None or not is_stranded(verb) or not follows_comma(tree, verb):
            continue
        if head.finite and is_in_series(verb):
            first = head.head if head.deprel == "conj" and head.head else head
            for conjunct in (verb, *verb.dependents("conj")):
                conjunct.attach(first, "conj")


def _raise_closing_report(tree: Tree) -> None:
    """ "..., police said" reports all that comes before it, wherever it was hung."""
    root, last = root_of(tree), next((word for word in reversed(tree) if word.deprel != "punct"), tree[-1])
    for report in (last, *last.ancestors()):
        if report.lemma not in REPORTING_VERBS or report.deprel not in _LOOSE or report.index < root.index:
            continue
        if is_stranded(report) and not report.dependent("ccomp", "obj", "xcomp"):
            speakers = [noun for noun in open_heads(tree, report) if noun.deprel == "appos" and noun.upos == "NOUN"]
            if speakers and follows_comma(tree, speakers[-1]):
                _give_subject(report, speakers[-1])
        if not report.finite or not report.dependent("nsubj") or report.dependent("mark", "xcomp", "aux:pass"):
            continue
        said, conjunction = report.dependents("ccomp"), report.dependent("cc")
        if said and not (said[-1].index < report.index and (conjunction or said[0].dependent("cc"))):
            continue
        if conjunction and not (said and conjunction.index < said[0].index):
            continue
        if report.dependent("obj") and report.lemma != "tell":
            continue
        if not said and (not follows_comma(tree, report) or tree[start_of(report)].xpos.startswith("W")):
            continue
        if not root.is_predicate or sum(word.norm == '"' for word in tree[: report.index]) % 2:
            continue
        for clause in said:
            clause.attach(report.head, "conj")
        if conjunction:
            conjunction.attach(said[0])
        report.attach(None, "root")
        for child in root.dependents("punct"):
            if child.index > report.index:
                child.attach(report)
        root.attach(report, "ccomp")
        if addressee := report.dependent("obj"):
            addressee.deprel = "iobj"
        return


def lower_be_to(tree: Tree) -> None:
    """In "The mayor is to resign", "is" is an auxiliary. In "The aim is to win" it is not."""
    for be in tree:
        if be.lemma != "be" or be.finite is not be or be.dependent("expl", "csubj", "ccomp"):
            continue
        verb, subject = be.dependent("xcomp"), be.dependent("nsubj")
        if verb is None or subject is None or marks_of(verb) != ["to"] or verb.subject or verb.index < be.index:
            continue
        if any(
            word.upos not in ("ADV", "PART") or word.norm in ("here", "there", "about", "out")
            for word in tree[be.index + 1 : start_of(verb)]
        ):
            continue
        if subject.lemma in PURPOSE_NOUNS and not verb.dependent("aux:pass"):
            continue
        if subject.norm in ("all", "what", "this", "that") and subject.xpos != "WDT":
            continue
        be.upos = "AUX"
        be.yield_to(verb, "aux")
        subject.deprel = "nsubj:pass" if verb.dependent("aux:pass") else "nsubj"


def mend_predicates(tree: Tree) -> None:
    _lower_reduced_relatives(tree)
    _find_lost_subjects(tree)
    _open_fronted_clauses(tree)
    _lower_subordinate_root(tree)
    _join_stranded_verbs(tree)
    _raise_closing_report(tree)
