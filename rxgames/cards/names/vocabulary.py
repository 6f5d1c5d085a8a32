"""Words that mark headings, titles and totals."""

import functools
import re

_pattern = functools.partial(re.compile, flags=re.IGNORECASE)

_PEOPLE = (
    r"(entrant|participant|attendee|guest|student|employee|member|player|customer|person)s?|people"
    r"|참가자|참석자|응모자|신청자|참여자|대상자|학생|직원|회원"
)
NAME = _pattern(
    rf"((what('s| is)|(please )?enter) )?(your )?(({_PEOPLE}|staff)('s)? ?)?"
    r"((full|display|nick|user|legal|korean|english|first and last) ?)?"
    rf"names?|(({_PEOPLE}|고객|사원|한글|영문) ?)(명|이름|성명)"
    r"|(이 ?름|성 ?명|성함|닉네임)([을를] .*)?"
    r"|nom|nombre|naam|名前|氏名|姓名"
)
PERSON = _pattern(
    rf"{_PEOPLE}|winners?|who|명단"
    rf"|({_PEOPLE}|staff|class|name|entry|attendance) ?(list|roster|명단|목록)"
)
GIVEN = _pattern(r"(.+ )?(first|given) ?names?|first|forename|vorname|prénom|이름|명|名")
FAMILY = _pattern(r"(.+ )?((last|family) ?name|surname)|last|nachname|apellidos?|성|姓")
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
_PROMISES = {NAME: 6, PERSON: 4, GIVEN: 3, FAMILY: 2, _TICKET: 0.5, GROUP: -1, _OTHER: -1}

TITLE = _pattern(
    r"^#\s|:$|^\w+: |명단|목록|추첨|송년회|행사\b|이벤트|작성일|\b(roster|party|raffle|draw|report"
    r"|giveaway|export(ed)?|generated|sign-?ups?|entrants|entries|participants|attendees|guests)\b"
)
TOTAL = _pattern(
    r"(grand |sub-? ?|(?P<of>.+ )(sub-?)?)??(totals?|(head ?)?count|sum(?=:)|[합총소누]? ?계"
    r"|총 ?인?원?)( ?\(.*\))? ?:? ?(?P<count>\d[\d,]* ?\w*)?"
    r"|\W*(?P<heads>\d[\d,]*) ?(명|people|persons?|entrants|rows)\W*"
)
"""A total's label, with or without its count."""
COUNT = _pattern(r"\d[\d,.]{0,12} ?(명|people|persons?)?")
PLACEHOLDER = _pattern(r"\?+|#?n/a|#\w+[!?]|none|null|tb[acd]|unknown|없음|미정|공석|이하 ?여백")
A_GROUP = _pattern(r".*(팀|본부|센터|사업부|학과|지점|\d ?[반조])|.+ (team|department|dept\.?)")
"""Matches the name of a group. `GROUP` matches the heading above such names."""

KOREAN_FAMILY = (
    "김이박최정강조윤장임한오서신권황안송전홍유류고문양손배백허남심노하곽성차주우구민나진"
    "지엄채원천방공현함변염여추도소석선설마길연위표명기반라왕금옥육인맹제모탁국어은편용"
)
KOREAN_NAME = re.compile(f"(?!.*팀$)[{KOREAN_FAMILY}][가-힣]{{2}}")
FULL_NAME = re.compile(r"[A-ZÀ-Þ][^\s\d]*( [^\s\d]+){1,3}")


def is_full_name(cell: str) -> bool:
    return bool(FULL_NAME.fullmatch(cell) or KOREAN_NAME.fullmatch(cell))


def heading(cell: str) -> str:
    """Normalise a heading: `1. Name (required) *` and `name:` both become `name`."""
    bare = re.sub(r"\(.*\)|\[.*\]|^[Qq]?\d+[.)] ?(?=\D)", "", cell[:200])
    return (bare.replace("_", " ").strip(" *:?.") or cell).casefold()


@functools.lru_cache(4096)
def promise(cell: str) -> float:
    """How strongly a heading says that the entrants are below it; 0 if it is no known heading."""
    bare = heading(cell)
    return next((bonus for pattern, bonus in _PROMISES.items() if pattern.fullmatch(bare)), 0)


def heads_names(cell: str) -> bool:
    return promise(cell) >= _PROMISES[FAMILY]
