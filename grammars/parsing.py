"""The English word classes that tokenising, tree conversion and parse repair rely on. All are in lower case."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _phrases(text: str) -> frozenset[tuple[str, ...]]:
    return frozenset(tuple(phrase.split()) for phrase in text.split(","))


WEEKDAYS = _words("monday tuesday wednesday thursday friday saturday sunday")
DEICTIC_DAYS = _words("today yesterday tomorrow tonight")
DAY_PARTS = _words("morning afternoon evening night")
MONTHS = _words(
    """january february march april may june july august september october november december
    jan. feb. mar. apr. jun. jul. aug. sep. sept. oct. nov. dec."""
)
PERIODS = _words("week weekend month year summer autumn fall winter spring season")

# Written with a stop that doesn't end the sentence.
ABBREVIATIONS = _words(
    """mr mrs ms dr prof rev fr st mt ft gen lt col maj capt sgt cpl pvt pfc spc adm cmdr brig det insp supt gov sen
    rep pres hon jr sr inc corp co ltd bros dept univ ave blvd rd vs etc approx est cf al jan feb apr aug sept oct nov
    dec calif fla tenn"""
)
BEFORE_NUMBERS = _words("no nos fig figs vol pp p ch sec art eq mar jun jul sep")
# With a capital, these show that the abbreviation before them ended a sentence.
OPENERS = _words("the he she it they we this these there but however his her their its an")

TITLES = _words(
    """mr mrs ms miss dr prof professor rev reverend sir dame lord lady king queen prince princess pope sheik sheikh
    president premier chancellor minister secretary senator sen rep representative congressman congresswoman gov
    governor mayor ambassador judge justice gen general lt lieutenant col colonel maj capt captain sgt sergeant cpl pvt
    pfc spc adm admiral cmdr commander brig detective inspector officer constable chief chairman chairwoman director
    ceo executive spokesman spokeswoman spokesperson attorney prosecutor sheriff commissioner leader speaker coach
    manager striker cardinal archbishop bishop rabbi imam ayatollah mullah"""
)
# Titles that are also the first word of many names of places and firms: General Motors, King Street.
WEAK_TITLES = _words("general king queen prince princess lord lady justice executive cardinal bishop chief captain")
NAME_SUFFIXES = _words("jr jr. sr sr. ii iii iv")

REPORTING_VERBS = _words(
    """say tell report add announce state claim write note explain warn insist argue allege confirm declare admit
    acknowledge ask reply answer respond recall suggest estimate predict believe think testify contend assert maintain
    stress emphasize emphasise observe remark comment continue conclude complain concede reveal disclose indicate show
    find shout scream yell whisper cry vow promise quip joke charge caution agree hear learn quote speculate urge"""
)
# Verbs that take a finite clause without "that", beside the reporting ones.
CLAUSE_VERBS = REPORTING_VERBS | _words(
    """know feel hope fear suppose guess mean assume expect realize realise understand see seem appear be deny doubt
    wish decide discover notice remember forget imagine suspect ensure prove rule determine wonder bet figure reckon
    mention recommend propose demand request worry swear pretend trust assure inform remind convince turn point make
    signal hint pledge guarantee certify project forecast calculate accept recognize recognise read like look sound"""
)
# Verbs whose object is the addressee when they also take a clause.
ADDRESSING_VERBS = _words("tell ask inform assure remind warn notify convince promise show teach advise persuade")

FIXED_MARKERS = _phrases(
    """according to, because of, due to, instead of, such as, prior to, rather than, as well as, as of, as for, as to,
    so that, in order, as if, as though, in case, as opposed to, so as, other than, ahead of, regardless of, owing to,
    thanks to, let alone, contrary to, apart from, aside from, next to"""
)
FIXED_QUANTIFIERS = _phrases(
    "at least, at most, more than, less than, fewer than, up to, as many as, as much as, as few as, close to"
)
ADVERBIAL_PREDICATES = _words(
    """here there where how out in up down off on over away back home abroad around ahead behind outside inside
    underway overseas upstairs downstairs nearby together alone everywhere somewhere nowhere outdoors indoors"""
)
CURRENCIES = _words("$ £ € ¥ ₹ us$ a$ c$ hk$ nz$")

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
MODALS = _words("will would can could shall should may might must ought wo ca sha 'll 'd")

FUNCTION_WORDS = _words(
    """a an the this that these those some any no all each every both either neither another such i me my we our you
    your he him his she her it its they them their who whom whose which what when where why how there here and or but
    nor so yet if unless because although though while whether than as of in on at by for with from to into onto over
    under about after before during since until against between among amid through across without within near off out
    up down not n't 's is are was were am be been being has have had do does did will would can could shall should
    might must someone something anyone anything everyone everything nobody nothing one two three four five six seven
    eight nine ten hundred thousand million billion"""
)

# Verbs that are common with no object, so that "X <verb>ed" in a headline is not taken for a passive.
INTRANSITIVES = _words(
    """die arrive come go fall rise happen occur appear disappear vanish remain stay live wait laugh cry smile sleep
    resign retire quit fail succeed collapse explode erupt crash land sink burn break open close start begin end stop
    continue resume change grow increase decrease drop decline climb jump surge soar plunge slip slide gain lose win
    improve recover return leave move run walk fly drive swim sit stand lie speak talk meet agree disagree vote work
    play sing dance escape flee survive emerge spread pass expire testify apologise apologize protest respond reply
    refuse object comment surrender confess plead appeal call ask answer help try pay eat drink read write paint hunt
    bark shout scream cheer fight struggle suffer melt freeze turn roll shake double triple ease slow weaken widen
    narrow strengthen rally tumble peak reopen withdraw retreat advance gather march travel visit marry divorce graduate
    study learn look listen watch wake sail race finish score say think know decide hope seem become get compete
    attack strike hit fire shrink expand merge split settle differ vary matter exist last follow lead enter join attend
    derail capsize overturn flood leak ring shine rain snow blow flow bloom hatch cook bake pray nod sigh cough complain
    hesitate pause panic relax rest sign act perform train qualify prevail intervene proceed persist linger fade dip
    edge plummet slump rebound stall deteriorate worsen escalate unfold ensue depart exit cease halt launch ship sell"""
)
# Verbs whose past form with no object is a passive in a headline, though `INTRANSITIVES` has them.
HEADLINE_PASSIVES = _words("attack hit fire sign sell halt launch")

# Words that form one word with what follows a hyphen, so the hyphen is never a dash.
PREFIXES = _words("anti co de ex mid non post pre pro re self semi sub un vice al el e all multi inter ultra neo")
