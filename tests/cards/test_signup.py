"""Sign-up by QR code, through the handlers that its pages use."""

import asyncio
import uuid

import pytest
import sqlalchemy as sa

from rxgames.cards.draw.signup import state as signup_state
from rxgames.cards.draw.signup.state import SignUpState
from rxgames.table import deleting
from rxgames.table.storage import schema, signups
from rxgames.table.storage.database import database
from tests.cards.drafting import Tab
from tests.support.states import blank, eventually, following, game_of, restart


async def hosting(**texts):
    host = await Tab.open(**{"prizes": "Bike"} | texts)
    await host.state.arrange_signup(host.id, "open", True)
    host.stage_address = host.state.door.stage
    return host


async def page(address, secret=None):
    state = blank(SignUpState, address, secret or uuid.uuid4().hex)
    await state.sit()
    return state


async def guest(host, name, secret=None):
    state = await page(host.stage_address.partition("&")[0], secret)
    await state.join({"name": name})
    return state


async def arrive(host, *names):
    guests = [await guest(host, name) for name in names]
    await host.state.refresh(host.id)
    return guests


async def on_stage(host):
    return [one.name for one in (await page(host.stage_address, host.secret)).sight.arrivals]


async def tickets(*guests):
    for one in guests:
        await one.sit()
    return [(one.sight.ticket.name, one.sight.ticket.standing) for one in guests]


def stored_names():
    with database().engine.connect() as db:
        return db.scalars(sa.select(schema.guests.c.name)).all()


async def test_guests_land_in_the_table_and_on_the_stage_once_for_each_browser():
    host = await hosting(names="Listed")
    ann, _ = await arrive(host, " Ann\n", "=1+1 <b>Ben</b>")
    again = await guest(host, "Ann again", ann.secret)
    await host.state.refresh(host.id)
    assert host.ticked == ["Listed", "Ann", "=1+1 <b>Ben</b>"]
    assert await on_stage(host) == ["=1+1 <b>Ben</b>", "Ann"]
    assert await tickets(again) == [("Ann", "in")]


async def test_the_host_mends_and_removes_guests_and_that_outlasts_a_new_list():
    host = await hosting()
    guests = await arrive(host, "ann", "Rude")
    await host.rename("ann", "Ann")
    await host.tick("Rude", False)
    await host.write("names", "Cy\nDi")
    assert host.ticked == ["Cy", "Di", "Ann"]
    assert await on_stage(host) == ["Ann"]
    assert await tickets(*guests) == [("Ann", "in"), ("Rude", "out")]


async def test_names_stay_off_the_stage_and_out_of_a_seal_until_they_are_checked():
    host = await hosting()
    await arrive(host, "Early")
    await host.state.arrange_signup(host.id, "holds", True)
    guests = await arrive(host, "Ann", "Rude")
    await host.seal()
    assert "First answer" in host.alert
    assert await on_stage(host) == ["Early"]

    await host.tick("Rude", False)
    guests.append(await guest(host, "Not seen by the host"))
    await host.state.answer(host.id, "names.unchecked", "in")
    assert await on_stage(host) == ["Ann", "Early"]
    assert [standing for _, standing in await tickets(*guests)] == ["in", "out", "held"]


@pytest.mark.parametrize(("name", "message"), [(" \u200b", "type your name"), ("x" * 81, "80")])
async def test_a_bad_name_is_refused_and_uses_nothing_up(name, message):
    one = await guest(await hosting(), name)
    assert message in one.alert.en
    await one.join({"name": "Ann"})
    assert await tickets(one) == [("Ann", "in")]


async def test_an_address_that_a_guest_types_stays_off_the_stage():
    host = await hosting()
    await arrive(host, "Ann ann@x.org", "ben@x.org")
    assert await on_stage(host) == ["ben@…", "Ann"]


async def test_guests_are_not_lost_to_a_draw_with_prizes_on_the_cards():
    host = await hosting()
    guests = await arrive(host, "Ann")
    await host.state.choose_mode(host.id, "prizes")
    await host.seal()
    assert "Guests have signed up" in host.alert
    assert await tickets(*guests) == [("Ann", "in")]


async def test_a_closed_sign_up_takes_nobody_until_it_opens_again():
    host = await hosting()
    await host.state.arrange_signup(host.id, "open", False)
    assert (await guest(host, "Late")).alert.en == "The sign-up is closed."
    await host.state.arrange_signup(host.id, "open", True)
    await arrive(host, "Ann")
    assert host.ticked == ["Ann"]


async def test_only_the_host_arranges_a_sign_up_or_sees_its_names():
    host, other = await hosting(), await Tab.open()
    await arrive(host, "Ann")
    await other.state.arrange_signup(host.id, "open", False)
    await other.state.refresh(host.id)
    stranger = await page(host.stage_address, other.secret)
    assert (other.ticked, stranger.sight.open, stranger.sight.staged) == ([], True, False)
    assert "Ann" not in repr(stranger.sight)


async def test_a_guest_who_comes_as_the_host_seals_is_shown_first_and_not_lost():
    host = await hosting()
    await arrive(host, "Ann", "Ben")
    await guest(host, "Cy")
    await host.seal()
    assert "closed now" in host.alert
    assert {one.name for one in (await host.seal()).entrants} == {"Ann", "Ben", "Cy"}


async def test_a_rehearsal_and_a_refused_seal_leave_the_sign_up_open():
    host = await hosting(prizes="")
    guests = await arrive(host, "Ann", "Ben")
    await host.seal()
    await host.write("prizes", "Bike")
    assert (await host.seal(rehearsal=True)).rehearsal
    await host.draw.advance(host.draw.game_id, 0)
    assert await tickets(*guests, await guest(host, "Cy")) == [
        (name, "in") for name in ("Ann", "Ben", "Cy")
    ]


async def test_after_sealing_each_phone_shows_its_own_entry_and_result():
    host = await hosting()
    guests = await arrive(host, "Kim", "Kim", "Ann")
    await host.seal()
    restart()
    names = ["Kim (1)", "Kim (2)", "Ann"]
    assert await tickets(*guests) == [(name, "sealed") for name in names]
    assert (await page(host.stage_address, host.secret)).sight.game == host.draw.game_id

    await host.draw.advance(host.draw.game_id, 0)
    (turn,) = game_of(host.draw).turns
    assert await tickets(*guests) == [(one, "won" if one == turn.name else "lost") for one in names]
    for one, name in zip(guests, names, strict=True):
        assert [other for other in names if other in repr(one.sight)] == [name]
        assert not one.sight.game

    await host.draw.pass_over(host.draw.game_id, turn.card)
    assert sorted(standing for _, standing in await tickets(*guests)) == [
        "passed",
        "sealed",
        "sealed",
    ]
    await host.draw.close(host.draw.game_id, True)
    assert await tickets(*guests) == [(name, "void") for name in names]


async def test_an_open_phone_follows_the_draw(monkeypatch):
    monkeypatch.setattr(signup_state, "_EVERY_SECONDS", 0.01)
    monkeypatch.setattr(signup_state, "_SUSPENSE_SECONDS", 0.01)
    host = await hosting(prizes="Tea\nTea", names="Ben")
    (ann,) = await arrive(host, "Ann")
    async with following(ann):
        await host.seal()
        await eventually(lambda: ann.sight.ticket.standing == "sealed")
        for step in (0, 1):
            await host.draw.advance(host.draw.game_id, step)
        await eventually(lambda: ann.sight.news.en == "You won: Tea!")


async def test_a_copy_of_the_draft_has_nothing_of_its_guests():
    host = await hosting()
    await arrive(host, "ann")
    await host.rename("ann", "Ann")
    await host.state.copy_draft(host.id)
    assert (host.state.door, host.ticked) == (None, [])
    await host.state.arrange_signup(host.id, "open", True)
    host.stage_address = host.state.door.stage
    await arrive(host, "Ben")
    assert host.ticked == ["Ben"]


@pytest.mark.usefixtures("migrated_database")
async def test_500_guests_sign_up_at_once_and_the_limit_holds(monkeypatch):
    monkeypatch.setattr(signups, "MAX_GUESTS", 500)
    host = await hosting()
    crowd = asyncio.gather(*(guest(host, f"Guest {n}") for n in range(505)))
    await host.write("title", "Typed meanwhile")
    guests = await crowd
    refusals = [one.alert.en for one in guests if one.alert]
    assert refusals == ["The sign-up is full. It takes 500 guests."] * 5
    await host.state.refresh(host.id)
    setup = await host.seal()
    told = [one.sight.ticket.name for one in guests if not one.alert]
    assert sorted(one.name for one in setup.entrants) == sorted(told)
    assert setup.title == "Typed meanwhile"


@pytest.mark.usefixtures("migrated_database")
@pytest.mark.parametrize("what", ["draft", "draw", "host"])
async def test_a_sign_up_is_deleted_with_what_it_belongs_to(what):
    host = await hosting()
    ann, _ = await arrive(host, "Ann", "Ben")
    if what == "draft":
        await host.state.delete(host.id)
    else:
        await host.seal()
        assert len(stored_names()) == 2
        if what == "draw":
            await host.state.delete_draw(host.draw.game_id)
        else:
            await deleting.delete_player(host.state._player())
    await ann.sit()
    assert (stored_names(), ann.sight.ticket) == ([], None)
    assert "no sign-up" in ann.sight.news.en


@pytest.mark.usefixtures("migrated_database")
async def test_a_deleted_guest_leaves_a_draft_and_is_untied_from_a_sealed_draw():
    host = await hosting()
    ann, ben, _ = await arrive(host, "Ann", "Ben", "Cy")
    await deleting.delete_player(ann._tab().player)
    assert await on_stage(host) == ["Cy", "Ben"]
    await host.state.refresh(host.id)
    await host.seal()
    await deleting.delete_player(ben._tab().player)
    assert stored_names() == ["Cy"]
    assert {one.name for one in game_of(host.draw).setup.entrants} == {"Ben", "Cy"}
