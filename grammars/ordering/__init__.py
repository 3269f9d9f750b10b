"""Rules that put the parts of a phrase in another order, after the source order rewriting of Goyal & Durrett (2020).

A rule gets a word, and the pieces of its phrase as earlier rules left them. It gives the other ways to arrange them.
"""

from grammars.ordering import adjuncts, complements, conjuncts, nouns, subordinates, voice

# These change which phrase has which place in the clause. At most one applies to a word, and before the others.
RECASTING = (
    voice.passive,
    voice.active,
    voice.inverted_copula,
    adjuncts.place_first,
    complements.dative_shift,
    complements.particle_shift,
    complements.attribution_position,
    complements.extraposition,
    nouns.possessive_to_of,
    nouns.of_to_possessive,
    nouns.swapped_apposition,
    nouns.active_relative,
    conjuncts.swapped_conjuncts,
    conjuncts.swapped_statements,
)
MOVING = (
    subordinates.clause_order,
    adjuncts.fronted_adjunct,
    adjuncts.postposed_adjunct,
    adjuncts.inserted_adjunct,
    adjuncts.swapped_adjuncts,
    adjuncts.swapped_phrases,
    adjuncts.moved_adverb,
    subordinates.moved_participle,
)
