"""Words that come with proper names."""

from grammars.wordlist import classes, words

GENDERED_TITLES = classes(
    male="mr sir lord king prince father brother", female="mrs ms miss dame lady queen princess sister madam"
)
TITLES = frozenset(GENDERED_TITLES) | words(
    "dr doctor prof professor president senator sen rep representative congressman congresswoman gov governor mayor "
    "minister secretary chancellor premier chairman chairwoman judge justice gen general col colonel lt lieutenant "
    "capt captain sgt sergeant maj adm admiral cpl officer detective det inspector sheriff chief pope rev reverend "
    "bishop archbishop cardinal rabbi imam sheikh ayatollah coach ambassador spokesman spokeswoman director ceo "
    "commissioner attorney speaker leader"
)
# A firm is the same with or without these.
LEGAL_FORMS = words("inc incorporated corp corporation co company ltd limited llc plc ag sa nv gmbh")
# A name can be shortened by one of these: "Norwick Bank" is "Norwick" on second mention.
DESIGNATORS = words(
    "bank group holdings airlines airways motors motor systems technologies industries pharmaceuticals "
    "communications entertainment international partners fc party"
)
# These start the name of another place than the rest names.
PLACE_QUALIFIERS = words(
    "new north south east west northern southern eastern western central upper lower great greater little san "
    "santa saint st los las fort port mount lake cape latin"
)
# A name that ends in one of these is not a person's.
INSTITUTIONS = DESIGNATORS | words(
    "university college school hospital council court committee commission department ministry office agency "
    "association union house center centre institute street road avenue airport station city county state states "
    "island islands river sea ocean times post news journal cup league club army navy force police service act"
)
LINKING_WORDS = words("of for and the on & de")
ABBREVIATIONS = {"st": "saint", "mt": "mount", "ft": "fort", "&": "and", "dept": "department", "univ": "university"}
# Each name, mapped to the usual name of the same thing.
ALIASES = classes(
    us="us usa united_states united_states_of_america america",
    uk="uk united_kingdom britain great_britain",
    un="un united_nations",
    eu="eu european_union",
    ussr="ussr soviet_union",
    netherlands="netherlands holland",
    myanmar="myanmar burma",
    california="california calif",
    florida="florida fla",
)
# These belong to the surname that follows them.
SURNAME_PARTICLES = words("de del della di da dos du van von der den al el lo le la bin ben abu st.")
# A name that starts with one of these may end with the given name.
FAMILY_NAME_FIRST = words(
    "kim park lee choi moon ban roh li wang zhang liu chen yang huang zhao wu zhou nguyen tran ho"
)
