"""Common first names whose bearers are nearly always called "he", or nearly always "she"."""

from grammars.wordlist import classes

PRONOUN_OF_NAME = classes(
    he="""aaron abdul adam ahmad ahmed alan albert alexander alfred ali andrew anthony antonio arthur ben benjamin bill
    bob brian bruce carl carlos charles christopher daniel dave david dennis donald douglas edward eric francisco frank
    franz fred frederick friedrich gary george gordon greg hans harold harry hassan henry howard hugh ian ivan jack
    jacob james jason jeff jeffrey jim joe johann john jonathan jorge jose joseph joshua juan karl keith kenneth kevin
    larry leo louis luis luke mark martin matthew michael mike mohamed mohammed muhammad nicholas omar oscar patrick
    paul pedro peter philip pierre ralph ravi raymond richard robert roger ronald ryan samuel scott simon stephen steve
    steven thomas tim timothy tom tony victor vladimir walter wilhelm william""",
    she="""ada aisha alice amanda amy ana angela ann anna anne barbara betty carol caroline catherine charlotte
    christina christine claire clara deborah diana diane donna dorothy elena elizabeth ellen emily emma eva fatima grace
    hannah helen hillary ines irene isabel isabella jane janet jennifer jessica joan judith julia julie karen kate
    katherine kathleen laura lena linda lisa louise lucy mara margaret maria marie martha mary melissa michelle mia
    nancy natalie nicole nina nora olga olivia pamela patricia priya rachel rebecca rosa ruth sandra sara sarah sharon
    sofia sophia sophie stephanie susan teresa theresa victoria virginia zoe""",
)
