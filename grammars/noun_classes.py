"""Nouns and modifiers that don't behave as plain sets."""

from grammars.wordlist import classes, words

TIME_UNITS = words("second minute hour day week month year decade century weekend season quarter")
TIME_WORDS = TIME_UNITS | words(
    "today yesterday tomorrow tonight morning afternoon evening night noon midnight spring summer autumn winter "
    "a.m. p.m. a.m p.m monday tuesday wednesday thursday friday saturday sunday january february march april may "
    "june july august september october november december"
)
LENGTHS = words("mile kilometre kilometer km metre meter m foot ft inch yard")
# These say nothing without their number: "rose 5 percent" can't become "rose percent".
UNITS = TIME_UNITS | words(
    "percent % cent point dollar euro pound yen yuan mile kilometre kilometer km metre meter foot inch yard ton "
    "tonne kilogram kg gram litre liter gallon acre hectare degree mph time count age a.m. p.m. $ £ € ¥"
)
CURRENCIES = {"$": "dollar", "£": "pound", "€": "euro", "¥": "yen"}
# "A group of men sang" entails "men sang".
PARTITIVES = words(
    "group number lot couple pair bunch dozen hundred thousand million handful series team crowd piece slice "
    "bit plenty score total variety herd pack set body flock sheet bowl cup glass pile row "
    "kind type sort amount some many several one worth"
)
# These only name the class of the noun before them: a "warehouse building" is a warehouse.
CLASSIFIERS = words(
    "building facility program programme area site system process activity incident event list browser top"
)
PLACE_KINDS = words("town city village state province island region county district")
GENDERED = {
    "he": words("he him his man boy father son brother husband gunman spokesman chairman king mr"),
    "she": words("she her woman girl lady mother mom daughter sister wife actress spokeswoman queen mrs ms"),
}
# That there was one of these is news, with nothing more said of it.
INCIDENTS = words(
    "accident crash collision attack assault shooting stabbing bombing explosion blast fire blaze earthquake quake "
    "flood storm hurricane tsunami avalanche eruption outbreak spill riot protest strike raid robbery burglary theft "
    "murder killing kidnapping abduction hijacking arrest lawsuit trial investigation recall election referendum "
    "collapse evacuation rescue scandal dispute debate death injury damage"
)
OUTDOORS = words("garden yard backyard field park street road beach forest wood meadow lawn grass snow trail sidewalk")
# What has a beard is bearded, and what is full of grass is grassy.
QUALITY_ENDINGS = ("y", "ed", "ive", "ous", "age")
# Classes that take no "a".
MASS = words("clothing furniture food meat fruit metal equipment money help software footage legislation makeup")
# Adjectives that leave a noun its meaning, even where the two make a dictionary entry: "big cat", "cold water".
PLAIN_ADJECTIVES = words("big large small little young old cold warm wet dry tall long short white black brown")
# These say nothing without their complement: "the head of the navy" can't become "the head".
RELATIONAL = PARTITIVES | words(
    "head part end top bottom front back side middle edge rest half majority portion percentage share age time "
    "way matter case course sense fact term form result cause effect behalf member one sign use level rate lack "
    "loss risk possibility chance condition ground basis verge wake face eve midst name favor favour charge "
    "suspicion connection addition response effort attempt bid order ability center centre heart source string "
    "north south east west need aftermath wake point place aim view intent intention purpose version range "
    "area launch foundation son daughter mother father brother sister wife husband owner director author leader"
) - words("team crowd group body bowl cup glass row sheet flock")

# What is "former", "fake" or "alleged" is not the thing itself.
HEDGES = classes(
    alleged="alleged allegedly suspected purported purportedly supposed supposedly accused so-called presumed "
    "apparent apparently seemingly ostensibly presumably rumored rumoured unconfirmed self-proclaimed",
    possible="possible possibly potential potentially perhaps maybe probable probably likely",
    former="former formerly ex onetime one-time erstwhile",
    fake="fake false counterfeit bogus phony mock toy imaginary fictional fictitious artificial imitation forged "
    "falsely wrongly stuffed virtual",
    future="future would-be prospective proposed planned aspiring expected hopeful",
    failed="attempted failed aborted unsuccessful unsuccessfully",
    almost="almost nearly virtually practically",
    partly="partly partially half",
    deputy="vice deputy assistant",
    sometimes="sometimes occasionally",
    usually="usually generally mostly typically normally often",
)
# If something is so, it is also reported or possible: these hedges only weaken a claim.
WEAKENING_HEDGES = words("alleged possible")
ATTRIBUTING_ADVERBS = words("reportedly")

# "The first woman on the board" is not "the first woman".
RANKING = words("first second third fourth fifth last next only sole lone")
EXCLUSIVE = words("only solely exclusively")
LOWER_BOUNDS = words("at_least more_than over above upwards_of")
UPPER_BOUNDS = words("at_most less_than fewer_than under up_to below no_more_than as_many_as as_much_as")
APPROXIMATE = words("about around roughly approximately nearly almost some estimated close_to")
