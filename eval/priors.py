"""What each feature is worth before any data is seen. The fits start from these values."""

# The unit is one content word that both inputs have.
INTERSECT = {
    # Saying more
    "shared": 1.0,
    "mentioned": 0.7,  # a shared word in a statement with no shared verb
    "generalised": 0.5,
    "pronoun": 0.4,
    "attribution": 0.3,
    "verbatim": 0.02,  # a word in a stretch that both inputs word alike
    "whole": 1.0,
    "whole:reworded": 1.5,
    "trimmed": 0.2,
    "trimmed:cut": -0.1,
    "empty": -0.3,
    # Reading well
    "lm": 0.06,
    "words": 0.17,
    "other-wording": -0.15,
    "connective": -0.7,
    "reordered": -0.3,
    "joined": -1.1,
    "joined:predicate": -0.6,
    "joined:weak": -1.6,
    "bare-noun": -0.2,
    "repeated-subject": -0.5,
    "promoted:clause": -0.1,
    "promoted:predicate": -0.3,
    "promoted:participle": -0.6,
    "drop:noun-complement": -0.2,
    "drop:verb-complement": -0.3,
    "drop:first-conjunct": -0.5,
    "drop:ranking": -0.6,
    # Saying little
    "placeholder:subject:someone": -1.0,
    "placeholder:subject:something": -1.9,
    "placeholder:object": -0.7,
    "placeholder:oblique": -1.2,
    "placeholder:clause": -0.9,
    "placeholder:verb": -0.9,
    "placeholder:role": -0.5,
    "placeholder:speech": -1.0,
    "hedged:may": -0.8,
    "hedged:allegedly": -0.6,
    "description": -0.3,
    "existence:event": -0.8,
    "existence:thing": -1.1,
    # Reasons to doubt that the other input bears a word out
    "doubt:sense": -1.0,
    "doubt:any-sense": -0.8,
    "doubt:paraphrase": -0.3,
    "doubt:spelling": -0.6,
    "doubt:derived": -0.2,
    "doubt:antecedent": -0.4,
    "doubt:attachment": -0.3,
    "doubt:misplaced": -0.6,
    "doubt:lifted": -0.3,
    "doubt:same-words": -0.2,
    "doubt:unconfirmed": -0.7,
    "doubt:nominal-role": -0.2,
    "doubt:preposition": -0.2,
    "doubt:hedge": -0.5,
    "doubt:modal": -0.3,
    "doubt:tense": -0.3,
    "doubt:definite": -0.1,
    "doubt:narrowed": -0.4,
    "doubt:valency": -1.5,
    "doubt:parse": -1.0,
}

# The gold has no say in what is fluent or safe, so the costs of edits stay as they are. The unit is a word surely kept.
COMPRESS = {
    "salience": 1.0,
    "word": -0.4,
    "word:budgeted": 0.15,
    "cut": -0.02,
    "reluctance": -0.08,
    "drop:description": -0.2,
    "promoted:report": 0.0,
    "promoted:conjunct": -0.5,
    "promoted:adverbial": -1.0,
    "promoted:relative": -1.5,
    "promoted:restrictive": -1.0,
    "promoted:apposition": -2.0,
    "doubt:parse": -1.0,
    "doubt:antecedent": -1.0,
    "doubt:tense": -0.3,
}

# The unit is a word that every other input has.
CONSENSUS = {name: weight / 2 for name, weight in COMPRESS.items() if not name.startswith("word")} | {
    "support": 1.0,
    "lone": -1.0,
    "minority": -0.4,  # a word that at most half of the inputs have
    "content": -0.2,
    "salience": 0.15,
    "words": 0.0,
    "shortest": 0.5,  # the input that says least is likeliest to say only what all do
    "central": 1.0,
    "source:log": -0.5,
    "main-verb": 0.3,  # the share of the other inputs that have it
    "source": -0.05,  # a word of the sentence that is cut: the longer it is, the likelier a wrong parse
}
