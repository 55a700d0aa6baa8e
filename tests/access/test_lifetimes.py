"""When tokens, links and sessions end."""

from dataclasses import replace
from datetime import timedelta

import pytest

from driftgate.access import members, sign_on, tokens
from driftgate.access.roles import Limits, Member, Role
from driftgate.access.tokens import TokenUse
from driftgate.errors import Conflict, Unauthenticated

OWNER = Member("someone", Role.OWNER)
HOUR = timedelta(hours=1)


def works(tx, token, after):
    try:
        tokens.authenticate(replace(tx, now=tx.now + after), token, tuple(TokenUse))
    except Unauthenticated:
        return False
    return True


def person(name, subject="1"):
    return sign_on.Person(f"https://provider.test {name}-{subject}", f"{name}@example.com", frozenset())


def test_a_token_and_its_links_and_sessions_end_together(store, name):
    with store.writing() as tx:
        token = members.add(tx, OWNER, name, Role.VIEWER, limits=Limits(("support",), tx.now + HOUR))
        member = tokens.authenticate(tx, token, tokens.BEARER)
        link, used = (tokens.new_link(tx, name, "", member.limits).rpartition("=")[2] for _ in range(2))

        for each in (token, link, tokens.sign_in(tx, token), tokens.sign_in(tx, used)):
            assert (works(tx, each, HOUR * 0.99), works(tx, each, HOUR)) == (True, False)
            assert tokens.authenticate(tx, each, tuple(TokenUse)).limits == member.limits


def test_the_end_of_a_session_does_not_shorten_the_tokens_that_it_issues(store, name):
    with store.writing() as tx:
        session = sign_on.admit(tx, person(name), Role.ADMIN)
        admin = tokens.authenticate(tx, session, [TokenUse.SESSION])
        assert works(tx, members.add(tx, admin, name, Role.APP), 10_000 * HOUR)


def test_nothing_of_a_member_from_the_provider_outlasts_the_day_after_their_sign_in(store, name):
    with store.writing() as tx:
        session = sign_on.admit(tx, person(name), Role.ADMIN)
        member = tokens.authenticate(tx, session, [TokenUse.SESSION])

        late = replace(tx, now=tx.now + 23 * HOUR)
        own = members.own_token(late, member)
        for each in (session, own, tokens.sign_in(late, own), members.new_token(late, OWNER, member.name)):
            assert (works(tx, each, 23.9 * HOUR), works(tx, each, 24 * HOUR)) == (True, False)

        with pytest.raises(Conflict, match="must sign in"):
            members.new_token(replace(tx, now=tx.now + 24 * HOUR), OWNER, member.name)


def test_a_new_account_with_an_earlier_ones_address_ends_the_earlier_ones_sessions(store, name):
    with store.writing() as tx:
        earlier = sign_on.admit(tx, person(name), Role.VIEWER)
        later = sign_on.admit(tx, person(name, subject="2"), Role.ADMIN)
        assert (works(tx, earlier, HOUR), works(tx, later, HOUR)) == (False, True)
