"""What the words in the names of relations and entities say."""

import re

from grammars.wordlist import words

MONTH_NAMES = (
    "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
    "December",
)  # fmt: skip
PREPOSITIONS = words("of in on at by to for from with as into under after before through near above while")
AUXILIARIES = words("is was are were has had have can will does")
# Participles that tell of a lasting state, verbs that have no passive, and verbs that look like plural nouns.
STATES = words("located situated based related known spoken married affiliated associated headquartered dedicated")
INTRANSITIVE = words("die live work serve play study graduate compete act star appear retire participate originate")
VERBS = words("knows likes loves hates wants needs makes borders hosts supports uses causes influences stars starring")
# The verb for a noun of an event: "birth place" is where someone "was born".
EVENTS = {
    "birth": "was born", "death": "died", "burial": "was buried", "founding": "was founded",
    "foundation": "was founded", "formation": "was formed", "creation": "was created", "release": "was released",
    "publication": "was published", "completion": "was completed", "opening": "opened", "closing": "closed",
    "launch": "was launched", "construction": "was built", "discovery": "was discovered", "retirement": "retired",
    "inauguration": "was inaugurated",
}  # fmt: skip
CIRCUMSTANCES = words("place date year")
# The predicate for a noun of a role. Each says no more than the noun does.
ROLES = {
    "author": "was written by", "writer": "was written by", "creator": "was created by", "founder": "was founded by",
    "builder": "was built by", "designer": "was designed by", "discoverer": "was discovered by",
    "composer": "was composed by", "publisher": "is published by", "owner": "is owned by", "operator": "is operated by",
    "manufacturer": "is made by", "location": "is located in", "residence": "lives in", "spouse": "is married to",
    "successor": "was succeeded by", "predecessor": "was preceded by", "origin": "comes from",
}  # fmt: skip
# A thing has many of these, so "the" would say too much.
ONE_OF_MANY = words("ingredient member child award product subsidiary parent student group")
PERSONAL = words("birth birthplace death born died spouse occupation profession nationality alma gender married")
NAMED_AFTER_PEOPLE = words("county airport hall street park bridge university college city island river stadium")
GENDERS = {"male": "he", "man": "he", "female": "she", "woman": "she"}
TAKES_ARTICLE = re.compile(
    r"^(?:United (?:States|Kingdom|Nations|Arab)|Netherlands|Philippines|Soviet Union)\b"
    r"|^(?:University|Republic|Kingdom|Department|Ministry|Battle|Church|Bank|Government|Association) of "
    r"|\b(?:Republic|Empire|Islands|Party|Army|Navy|Air Force|League|War|Sea|Ocean)$|^[A-Z][a-z]+ language$"
)
