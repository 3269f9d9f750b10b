"""Formal words with a plain one that means the same in nearly every use, as `formal:plain`."""

from grammars.wordlist import words


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.partition(":")[::2] for pair in sorted(words(text)))


# Verbs whose plain word takes all that they take, clauses included.
VERBS = _pairs(
    "commence:begin purchase:buy utilize:use utilise:use attempt:try endeavour:try endeavor:try demonstrate:show "
    "indicate:show assist:help cease:stop inform:tell notify:tell reside:live perish:die ascertain:find_out "
    "discontinue:stop comprehend:understand inquire:ask enquire:ask occur:happen transpire:happen relocate:move "
    "collaborate:work_together participate:take_part originate:come remain:stay dissipate:fade diminish:decrease "
    "deteriorate:worsen accelerate:speed_up conclude:end terminate:end depart:leave desire:want anticipate:expect "
    "permit:allow authorize:allow authorise:allow compel:force select:choose disclose:reveal declare:announce "
    "proclaim:announce deem:consider designate:name term:call entitle:call title:call dub:call appoint:name "
    "evolve:develop alter:change modify:change transform:change fluctuate:vary migrate:move emigrate:move "
    "reign:rule respond:reply revert:return converse:talk expire:run_out state:say assert:claim "
    "contend:argue concur:agree opt:choose strive:try intend:plan"
)
# These have the plain sense only with an object, or in the passive.
TRANSITIVE_VERBS = _pairs(
    "construct:build erect:build obtain:get acquire:get receive:get procure:get attain:reach require:need "
    "necessitate:need possess:have retain:keep contain:have consume:use_up manufacture:make produce:make "
    "fabricate:make create:make establish:set_up initiate:start inaugurate:open complete:finish "
    "finalize:finish finalise:finish provide:give furnish:give donate:give bestow:give allocate:give award:give "
    "grant:give transmit:send dispatch:send transport:carry convey:carry observe:see perceive:see witness:see "
    "depict:show exhibit:show display:show defeat:beat vanquish:beat "
    "assassinate:kill slay:kill demolish:knock_down devastate:destroy eliminate:remove eradicate:wipe_out "
    "abolish:end prohibit:ban forbid:ban enhance:improve ameliorate:improve expedite:speed_up "
    "facilitate:help mitigate:reduce alleviate:ease minimize:reduce rectify:fix remedy:fix repair:fix "
    "request:ask_for seek:look_for examine:study analyze:study analyse:study evaluate:judge "
    "verify:check encounter:meet inhabit:live_in incorporate:include encompass:include resemble:look_like "
    "commemorate:honor conceal:hide discard:throw_away summon:call compose:write author:write "
    "employ:use transfer:move accumulate:gather assemble:gather distribute:give_out relinquish:give_up "
    "succeed:follow precede:come_before discover:find aid:help preserve:keep "
    "traverse:cross signify:mean constitute:make_up withdraw:remove"
)
# With one of these prepositions, a verb has another sense, or needs what the plain word can't take.
OTHER_SENSE = {
    "provide": words("with for"), "furnish": words("with"), "compose": words("of"), "establish": words("as"),
    "occur": words("to as"), "conclude": words("from"), "entitle": words("to"), "originate": words("in as with at"),
    "participate": words("with"), "employ": words("by as at in"), "assist": words("in"), "require": words("of by"),
    "receive": words("as"), "depart": words("from"), "appoint": words("as to"), "designate": words("as for"),
    "succeed": words("in"), "respond": words("by with"),
    "prohibit": words("by"), "discover": words("to"), "transform": words("by"),
    "defeat": words("to"), "distribute": words("in across throughout over"), "demonstrate": words("against for"),
}  # fmt: skip
NEEDS_PREPOSITION = {"originate": "from", "converse": "with", "revert": "to"}
# Plain words that read badly in the passive.
NO_PASSIVE = words("get have live_in look_like come_before ask_for meet plan")
NOT_WITH_A_CLAUSE = words("conclude terminate depart remain occur entitle appoint designate respond transform")
NAMING = words("term entitle title dub designate appoint")  # only with a name after them
# Objects with which a verb has another sense.
OTHER_OBJECTS = {
    "contain": words("fire outbreak spread virus damage threat anger"),
    "produce": words(
        "film album record song show series play movie single episode evidence "
        "passport wine wheat crop fruit seed flower"
    ),
    "observe": words("law rule silence holiday fast custom day sabbath"),
    "consume": words("food meal drink alcohol meat fish plant fruit"),
    "employ": words("people person worker staff man woman employee"),
    "seek": words("advice permission revenge election help approval refuge injunction order asylum damages"),
    "withdraw": words("money cash fund support offer application"),
    "examine": words("patient witness"),
    "receive": words("guest visitor"),
}
# Verbs that have the plain sense only with these objects.
ONLY_OBJECTS = {
    "establish": words(
        "company firm business school college university center centre office base camp committee commission fund "
        "council system network government colony settlement station factory museum club society organization agency"
    ),
}
# "substantial" and the like mean "large" only before one of these.
SIZED = words("amount number sum part portion share proportion quantity area collection population increase loss")
NOUNS = _pairs(
    "inhabitant:resident individual:person beverage:drink dwelling:home automobile:car physician:doctor "
    "attorney:lawyer assistance:help commencement:start beginning:start termination:end modification:change "
    "alteration:change transformation:change portion:part component:part segment:part "
    "fragment:piece objective:goal "
    "remuneration:pay expenditure:spending opportunity:chance location:place locality:place vicinity:area "
    "spouse:partner infant:baby adolescent:teenager adversary:enemy foe:enemy "
    "characteristic:feature attribute:feature magnitude:size velocity:speed altitude:height elevation:height "
    "duration:length quantity:amount notion:idea concept:idea illustration:picture precursor:forerunner "
    "remainder:rest initiative:plan technique:method methodology:method obligation:duty "
    "legislation:law profession:job prominence:fame renown:fame "
    "abolition:end conflagration:fire edifice:building nation:country manner:way utilization:use usage:use "
    "garment:clothing cessation:end inception:start demise:end"
)
ADJECTIVES = _pairs(
    "additional:extra numerous:many sufficient:enough adequate:enough initial:first final:last subsequent:later "
    "previous:earlier prior:earlier primary:main principal:main predominant:main fundamental:basic prevalent:common "
    "widespread:common substantial:large considerable:large extensive:large massive:huge enormous:huge immense:huge "
    "vast:huge difficult:hard rapid:fast entire:whole prominent:important crucial:important "
    "notable:important renowned:famous celebrated:famous wealthy:rich affluent:rich impoverished:poor elderly:old "
    "inexpensive:cheap costly:expensive hazardous:dangerous beneficial:helpful advantageous:helpful optimal:best "
    "optimum:best erroneous:wrong incorrect:wrong identical:same accurate:correct evident:clear lengthy:long "
    "brief:short various:different diverse:varied multiple:several indigenous:native potent:strong annual:yearly "
    "inaugural:first mandatory:required compulsory:required obligatory:required fatal:deadly lethal:deadly "
    "deceased:dead vacant:empty frequent:common infrequent:rare uncommon:rare superior:better inferior:worse "
    "residual:remaining forthcoming:coming necessary:needed populous:populated"
)
ADVERBS = _pairs(
    "subsequently:later thereafter:after_that afterwards:later previously:earlier approximately:about roughly:about "
    "currently:now presently:now frequently:often commonly:often primarily:mainly principally:mainly chiefly:mainly "
    "predominantly:mostly largely:mostly typically:usually generally:usually ordinarily:usually customarily:usually "
    "initially:first originally:first occasionally:sometimes rapidly:quickly swiftly:quickly extremely:very "
    "highly:very exceedingly:very entirely:fully completely:fully wholly:fully virtually:almost nearly:almost "
    "additionally:also furthermore:also moreover:also consequently:so therefore:so thus:so hence:so accordingly:so "
    "nevertheless:still nonetheless:still ultimately:finally eventually:finally essentially:basically solely:only "
    "exclusively:only merely:only annually:yearly gradually:slowly extensively:widely considerably:greatly "
    "substantially:greatly particularly:especially immediately:at_once simultaneously:at_the_same_time "
    "henceforth:from_now_on seldom:rarely formerly:once shortly:soon however:but"
)
# Runs of words, whatever their tags.
PHRASES = _pairs(
    "prior_to:before subsequent_to:after in_order_to:to so_as_to:to in_the_event_that:if due_to_the_fact_that:because "
    "owing_to:because_of in_spite_of:despite with_regard_to:about with_respect_to:about in_regard_to:about "
    "in_excess_of:more_than in_the_vicinity_of:near in_close_proximity_to:near adjacent_to:next_to "
    "a_large_number_of:many a_great_deal_of:much a_number_of:several a_variety_of:different the_majority_of:most_of "
    "at_present:now at_this_point_in_time:now on_a_regular_basis:regularly in_conjunction_with:with "
    "by_means_of:by with_the_exception_of:except_for pursuant_to:under in_accordance_with:in_line_with amongst:among "
    "whilst:while upon:on referred_to_as:called known_as:called regarded_as:seen_as composed_of:made_of "
    "comprised_of:made_of such_as:like throughout:all_through regarding:about in_addition_to:besides "
    "in_lieu_of:instead_of in_addition:also as_a_result:so rather_than:instead_of derived_from:taken_from "
    "is_located:is are_located:are was_located:was were_located:were is_situated:is are_situated:are "
    "was_situated:was were_situated:were consists_of:is_made_up_of "
    "consisting_of:made_up_of serves_as:is as_well_as:and along_with:with together_with:with within:in"
)
