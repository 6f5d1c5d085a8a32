"""Words that mark headings, titles and totals. They add to the evidence from a list's shape."""

import functools
import re


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_PEOPLE = (
    r"(entrant|participant|attendee|guest|student|employee|member|player|customer|person)s?|people"
    r"|참가자|참석자|응모자|신청자|참여자|대상자|학생|직원|회원"
)
NAME = _pattern(
    rf"(({_PEOPLE}|staff|full|your|display|nick|user|legal|korean|english|what is your)('s)? ?)?"
    rf"names?|(({_PEOPLE}|고객|사원|한글|영문) ?)(명|이름|성명)"
    r"|(이 ?름|성 ?명|성함|닉네임)([을를] .*)?"
    r"|nom|nombre|naam|名前|氏名|姓名"
)
PERSON = _pattern(_PEOPLE)
GIVEN = _pattern(r"(first|given) ?names?|first|forename|vorname|prénom|이름|명|名")
FAMILY = _pattern(r"(last|family) ?name|last|surname|nachname|apellidos?|성|姓")
GROUP = _pattern(
    r"(department|dept|team|class|division|group|unit|branch|company|organi[sz]ation)( ?name)?"
    r"|(소속 ?)?(부 ?서|팀|본부|지점|회사)명?|소 ?속|학과|학급|반|조"
)
_TICKET = _pattern(
    r"(raffle )?(ticket|entry|code)s?( ?(no|number|id))?|(티켓|응모|추첨|행운)권? ?(번호)?"
)
_OTHER = _pattern(
    r"no|#|id|number|e-?mail( address)?|phone( number)?|date|timestamp|notes?|.+ name"
    r"|번호|순번|연번|사번|학번|직급|이메일|연락처|전화 ?번호|비고"
)
_PROMISES = ((NAME, 6), (PERSON, 4), (GIVEN, 3), (FAMILY, 2), (_TICKET, 0.5), (GROUP, -0.3))

NAMES_BELOW = 2
"""The least `promise` of a heading that stands over people's names."""

_EVENTS = r"list|roster|party|raffle|draw|giveaway|report|export(ed)?|generated|sign-?ups?"
_KOREAN_EVENTS = "명단|목록|추첨|송년회|행사|이벤트|작성일"
TITLE = _pattern(
    rf"^#\s|:$|^\w+: |\b({_EVENTS}|entrants|participants|attendees|guests)\b|{_KOREAN_EVENTS}"
)
ONLY_TITLE = _pattern(
    rf"(({_EVENTS}|{_KOREAN_EVENTS}|{_PEOPLE}|names?|staff|team|office|company|holiday|christmas"
    r"|entries|year-end|annual|prize|lucky|경품) ?){1,6}"
)
"""A title with no word in it that could be a name."""

TOTAL = _pattern(
    r"(.+ )?((grand |sub-? ?)?totals?|[합총소누] ?계|총 ?인?원)( ?\(.*\))?( ?:? ?[\d,]+ ?\w*)?"
    r"|(총|계|sum:|count:?)( ?:? ?[\d,]+ ?\w*)?"
)
HEAD_COUNT = _pattern(r"\W*(\w+:? )?[\d,]+ ?(명|people|persons?|entrants|rows)\W*")
PLACEHOLDER = _pattern(
    r"[-–—.?]+|#?n/a|#\w+[!?]|none|null|tb[acd]|unknown|없음|미정|공석|이하 ?여백"
)
A_GROUP = _pattern(r".*(팀|본부|센터|사업부|학과|지점|\d ?[반조])|.+ (team|department|dept\.?)")
"""Matches the name of a group. `GROUP` matches the heading above such names."""

KOREAN_FAMILY = (
    "김이박최정강조윤장임한오서신권황안송전홍유류고문양손배백허남심노하곽성차주우구민나진"
    "지엄채원천방공현함변염여추도소석선설마길연위표명기반라왕금옥육인맹제모탁국어은편용"
)
KOREAN_NAME = re.compile(f"(?!.*팀$)[{KOREAN_FAMILY}][가-힣]{{2}}")


def heading(cell: str) -> str:
    """Normalise a heading: `Name (required) *` and `name:` both become `name`."""
    bare = re.sub(r"\(.*\)|\[.*\]", "", cell[:200]).replace("_", " ").strip(" *:?.")
    return (bare or cell).casefold()


@functools.lru_cache(4096)
def promise(cell: str) -> float:
    """How strongly a heading says that the entrants are below it; 0 if it is no known heading."""
    bare = heading(cell)
    ranked = (*_PROMISES, (_OTHER, -0.3))
    return next((bonus for pattern, bonus in ranked if pattern.fullmatch(bare)), 0)
