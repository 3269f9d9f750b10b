"""Rules that make a phrase a sentence of its own. Each is tried on every word, and the first that applies has it."""

from grammars.splitting import adjuncts, conjuncts, descriptions, lists, participles, relatives, subordinates

RULES = (
    conjuncts.joined_clause,
    conjuncts.joined_predicate,
    conjuncts.reported_conjunct,
    conjuncts.inserted_clause,
    subordinates.subordinate_clause,
    subordinates.attribution,
    relatives.relative_clause,
    relatives.defining_clause,
    relatives.clause_after_name,
    participles.participle,
    participles.absolute,
    relatives.introducing_clause,
    descriptions.apposition,
    descriptions.examples,
    descriptions.enumeration,
    lists.distributed_list,
    lists.second_description,
    adjuncts.purpose,
    adjuncts.cause,
    adjuncts.means,
    adjuncts.occasion,
)
