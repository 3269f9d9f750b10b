"""Verbs, by what they do to their complements. Implicatives follow Karttunen (1971)."""

from grammars.wordlist import words

# "Police said X" supports X, as news readers take it.
NEUTRAL_ATTRIBUTION = words(
    "say tell report announce state add write note explain confirm declare tweet comment indicate recall testify "
    "inform mention remark observe point_out conclude rule determine"
)
FACTIVE = words(
    "know realise realize reveal disclose discover find learn show admit acknowledge concede regret notice "
    "remember prove find_out turn_out"
)
# Whoever does one of these says something.
SPEECH = (NEUTRAL_ATTRIBUTION - words("conclude determine indicate")) | words(
    "claim allege argue insist assert contend maintain warn admit acknowledge concede stress emphasize emphasise "
    "complain reiterate disclose reveal"
)
BELIEF = words("believe think suppose assume guess reckon insist contend maintain joke lie ask wonder")
# What follows one of these is said to be so, by someone who may be wrong.
CLAIMING = words("claim allege suspect insist contend argue assert maintain allegation accusation")
FORESEEING = words("expect predict forecast warn fear worry concern prediction")
# What follows one of these may yet happen.
PLANNING = words(
    "plan intend expect hope aim decide agree consider schedule set slate due prepare propose promise pledge vow "
    "negotiate likely ready poise intent intention proposal decision talk negotiation"
)
# Whoever does one of these says something, though not always that something is so.
TALKING = SPEECH | words(
    "speak talk ask urge deny condemn criticize criticise praise defend express describe discuss accuse suggest "
    "promise vow apologize apologise recommend respond"
)
# What is seen or heard to happen does.
PERCEIVING = words("see watch hear witness catch find")
IMPLICATIVE = PERCEIVING | words(
    "manage begin start continue go_on proceed happen get end_up keep resume force cause compel help lead prompt"
)
# The object of one of these does what follows "of", "for" or "with".
BLAMING = words("accuse suspect charge convict arrest indict blame criticize criticise praise thank fine sue jail")
# So is what follows the preposition in "resulted in flooding the town".
PREPOSITIONAL_IMPLICATIVE = words("result_in succeed_in lead_to convict_of admit_to confess_to apologize_for")
# The complement is downward: "refused to eat" entails "refused to eat fish".
NEGATIVE = words(
    "fail deny refuse decline doubt ban bar forbid prohibit prevent avoid lack stop cease quit neglect forget "
    "outlaw oppose reject rule_out refrain block discourage dispute unable unlikely impossible illegal unwilling"
)
# Neither direction is safe under these: one may regret buying a red car without regretting buying a car.
OPAQUE = words("regret surprise sorry glad hate love like prefer dislike wonder unclear enough")
# What follows one of these names an offence.
ACCUSING = words("suspicion suspect accuse charge count convict guilty arrest")
# The object of one of these need not exist.
INTENSIONAL = NEGATIVE | words(
    "want need seek plan propose promise threaten fear expect hope demand request order consider negotiate discuss "
    "face risk predict allege claim suspect accuse charge investigate urge call await cancel postpone delay "
    "prepare recommend require imagine look search try attempt schedule offer argue deserve avert foil thwart"
)
# These mean little without their object, so a placeholder can't stand in for it.
LIGHT = words(
    "be have do make take get give put go come set keep hold bring pay cost turn run pose play lay draw mark "
    "become include involve reach spend last weigh total serve face"
) - words("play")
# The object of the transitive use is the subject of the intransitive: "they closed the plant", "the plant closed".
LABILE = words(
    "open close break burn sink melt start begin end stop resume increase decrease reduce grow change improve "
    "explode crash collapse expand spread shut freeze boil drown derail overturn capsize reopen double launch air"
)
CAUSES = {"kill": "die", "murder": "die", "assassinate": "die", "slay": "die", "execute": "die", "raise": "rise"}
# One participant is not enough for these: "Ana and Ben met" does not give "Ana met".
COLLECTIVE = words(
    "meet marry merge agree disagree collide gather combine differ divorce separate split unite clash fight argue "
    "kiss hug date compete cooperate collaborate share exchange compare mix connect link married similar alike "
    "equal different friend partner"
)
# Verbs that can't end a clause: they need an object, a complement or a prepositional phrase.
INCOMPLETE = words(
    "be become seem appear remain stay lie live go come get rely depend consist belong refer amount lead result "
    "stem deal focus account head serve stand look turn base locate situate link aim range date call consider "
    "know regard describe name believe expect suppose schedule hail say think want tend move contribute point "
    "involve subject due able likely responsible capable aware prone familiar"
) - words("stand")
# Verbs that can end a clause, whatever follows them in the input.
COMPLETE = words(
    "die arrive leave resign retire escape flee return win lose rise fall drop increase decrease grow decline crash "
    "explode collapse sink burn erupt occur happen begin start end resume continue speak talk testify vote protest "
    "apologize apologise survive recover fail succeed walk run jump swim dance sing play ride sit stand sleep rest "
    "eat drink cook read write work wait smile laugh cry fly climb race travel drive perform skate surf hide land"
)
# These need a place or a result as well as their object: "put it on the shelf".
NEEDS_GOAL = words("put place lay base link regard refer deprive subject attribute turn bring take keep leave")
# But for these a mere place is an adjunct: whoever left a parcel outside left a parcel.
CARRYING = words("bring take leave")
PLACE_ADVERBS = words(
    "outside inside here there upstairs downstairs nearby downtown abroad overseas worldwide nationwide"
)
# What one is, feels or undergoes, as against what one does.
STATIVE = words(
    "be have own know want need believe think like love hate seem appear remain stay become die suffer face lack "
    "include belong feel fear hope expect receive get lose see hear live deserve involve mean cost"
)
# The subject of the complement is the verb's own subject even when there is an object.
SUBJECT_CONTROL = words("promise vow pledge spend")
POSTURE = words("sit stand lie kneel crouch squat lean perch rest wait sleep hang")
FALLING = words("fall plunge tumble plummet")
# A particle after one of these gives a direction, and leaves the verb its meaning.
MOTION = words("walk run jump leap climb swim ride drive fly move race roll slide hike skate crawl march dance play")
# So does a particle after one of these: to cut up a loaf is to cut it.
KEEP_MEANING = (MOTION | POSTURE) | words(
    "hold cut chop slice dice eat drink lift clean mix stir pour fill tie rip tear look heat cap seal fry wash pack "
    "burn split close open finish start hike stay"
)
# The object of one of these names the event: "make an offer", "take a walk".
SUPPORT = words("make do take give perform conduct launch hold")
# Verbs that only tie a description to a noun, and the roles that they stand for.
DESCRIBING = {
    "make of": ("mod", "of"),
    "make from": ("mod", "of"),
    "make out of": ("mod", "of"),
    "make with": ("mod", "of"),
    "make for": ("mod", "for"),
    "use for": ("mod", "for"),
    "color": ("mod",),
    "colour": ("mod",),
    "dye": ("mod",),
    "paint": ("mod",),
    "color in": ("mod",),
    "colour in": ("mod",),
    "dye in": ("mod",),
    "wear": ("in", "with"),
    "dress in": ("in",),
    "have": ("with",),
    "full of": ("with",),
    "cover in": ("with",),
    "cover with": ("with",),
    "hold": ("with",),
    "carry": ("with",),
    "locate in": ("in",),
    "situate in": ("in",),
    "base in": ("in",),
}
OCCURRING = words("hold begin start resume continue end open occur happen take")
# "treated it as arson" does not give "treated it".
TAKES_AS = words("treat regard describe see view hail dismiss portray cite characterize define pose serve act")
# After a comma, the participle of one of these has the whole event for its subject.
RESULTING = words(
    "make cause result lead allow enable give bring force prompt mean create leave render mark trigger spark prevent "
    "reduce increase raise permit end help"
)
# So has one of these, unless the subject is someone who acts.
HARMING = words("kill injure wound damage destroy")
# Participles that have become prepositions.
PREPOSITIONAL = words(
    "include accord depend follow regard concern consider give compare base exclude assume provide range barring speak "
    "judge couple combine"
)
BOUNDING = words("begin start commence end")
# Things do these as readily as people.
DONE_BY_THINGS = words(
    "be have sit stand lie rise date cover measure span stretch extend run contain feature consist comprise cost weigh "
    "reflect occupy overlook border"
)
NAMING = words("name call title entitle dub nickname term style spell pronounce abbreviate")
# The passive participle of one of these tells of a lasting state, and of one of the next of a past event.
LASTING_STATES = NAMING | words("know locate situate refer use consider regard")
ORIGINATING = words(
    "bear found build establish write release publish create design develop direct produce form construct compose "
    "record open introduce discover invent launch paint complete make raise educate sign"
)
# Subject and object may trade places.
MUTUAL = words("meet marry wed resemble border adjoin equal date")
# As a participle after a clause about a thing, one of these tells what the whole event does.
BEARING_ON = words("imply suggest indicate emphasize emphasise weaken strengthen introduce reflect encourage allude")
