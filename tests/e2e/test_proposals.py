"""An apply that needs an admin is proposed, and waits for one."""

import html
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from driftgate.access import members
from driftgate.access.roles import Member, Role
from driftgate.apply import applying, proposals, proposing
from driftgate.manifests.documents import parse_documents
from tests.documents import agent, eval_of, tool, uses_tool
from tests.stand_ins import eventually


@pytest.fixture
def weaker(owner, name):
    """A change that fails one case in ten, together with the lower threshold that would let it pass."""
    assert owner.apply(agent(name), eval_of(name, passThreshold=1)).code == 0
    return agent(name, "miss q1"), eval_of(name, passThreshold=0.8)


def propose(user, *documents, options=()):
    ran = user.apply(*documents, options=("--propose", "--json", *options))
    assert ran.code == 0, ran.err
    return ran.json["proposal"]


def threshold(owner, name):
    return owner.items("documents/Eval", name=name)[0]["spec"].get("passThreshold", 1)


def status(owner, id):
    return owner.get(f"proposals/{id}")["status"]


def test_a_pipeline_waits_until_an_admin_approves_on_the_page_and_then_gets_its_verdict(owner, operator, name, weaker):
    command = ["apply", "-f", operator.write(*weaker), "--propose", "--wait", "--reason", "q1 is <wrong>"]
    environment = os.environ | {"DRIFTGATE_URL": owner.server.url, "DRIFTGATE_TOKEN": operator.token}
    with subprocess.Popen(
        [sys.executable, "-m", "driftgate", *command], env=environment, stdout=subprocess.PIPE
    ) as job:
        try:
            [alert] = eventually(lambda: owner.items("alerts", agent=name))
            id = alert["facts"]["proposal"]
            assert (alert["kind"], "owner" in alert["recipients"]) == ("proposal", True)
            assert (threshold(owner, name), owner.statuses(name), job.poll()) == (1, {1: "current"}, None)

            page = owner.http.get(f"/proposals/{id}").text
            assert all(html.escape(part) in page for part in ("passThreshold: 0.8", "miss q1", "q1 is <wrong>"))
            assert f'href="/proposals/{id}"' in owner.http.get("/approvals").text
            assert owner.http.post(f"/proposals/{id}/approve", data={"reason": "Agreed."}).status_code == 303
            said = job.communicate(timeout=60)[0].decode()
        finally:
            job.kill()

    assert (job.returncode, f"owner approved {id}" in said) == (0, True)
    assert (threshold(owner, name), owner.statuses(name)[2]) == (0.8, "current")
    assert owner.items("alerts", agent=name)[-1]["acknowledgedBy"] == "owner"

    entries = {(entry["action"], entry["subject"]): entry for entry in owner.items("audit")}
    change = entries["change", f"Eval/{name}"]
    assert (change["member"], change["weakening"]) == ("owner", True)
    assert change["reason"] == f"Proposed by {name}-operator in {id}, and approved by owner. q1 is <wrong>"
    assert entries["propose", f"Proposal/{id}"]["member"] == f"{name}-operator"


def test_what_needs_no_admin_is_simply_applied(owner, operator, name):
    assert propose(operator, agent(name), eval_of(name), options=["--wait"]) is None
    assert owner.statuses(name) == {1: "current"}


def test_a_retried_pipeline_makes_no_second_proposal_and_a_second_approval_nothing_new(owner, operator, name, weaker):
    id = propose(operator, *weaker)
    assert propose(operator, *reversed(weaker)) == id
    assert owner.alerts(name) == [("proposal", "warning")]
    assert "+passThreshold: 0.8" in operator.cli("proposal", "show", id).out

    assert [owner.cli("proposal", "approve", id).code for _ in range(2)] == [0, 0]
    assert "already approved" in owner.cli("proposal", "reject", id).err
    assert propose(operator, *weaker, options=["--wait"]) is None
    assert list(owner.statuses(name)) == [2, 1]


def test_a_rejection_fails_the_pipeline_and_its_retry_until_it_gives_a_new_reason(owner, operator, name, weaker):
    id = propose(operator, *weaker)
    assert owner.cli("proposal", "reject", id, "--reason", "Fix q1 instead.").code == 0

    retried = operator.apply(*weaker, options=("--propose", "--wait"))
    assert (retried.code, "Fix q1 instead." in retried.out) == (1, True)
    assert "already rejected" in owner.cli("proposal", "approve", id).err
    assert threshold(owner, name) == 1
    assert propose(operator, *weaker, options=["--reason", "q1 is wrong."]) != id


@pytest.mark.parametrize("changed", ["the weakened one", "one that was only sent along"])
def test_a_proposal_whose_documents_have_changed_since_cannot_be_approved(owner, operator, name, weaker, changed):
    id = propose(operator, agent(name), weaker[1])
    newer = eval_of(name, 11, passThreshold=1) if changed == "the weakened one" else agent(name, "Be newer.")
    assert operator.apply(newer).code == 0

    refused = owner.cli("proposal", "approve", id)
    assert (refused.code, "changed on the server after it was proposed" in refused.err) == (3, True)
    assert (status(owner, id), threshold(owner, name)) == ("outdated", 1)


def test_a_newer_proposal_takes_the_place_of_the_older(owner, operator, name, weaker):
    older, newer = propose(operator, *weaker), propose(operator, eval_of(name, passThreshold=0.9))
    assert (status(owner, older), status(owner, newer)) == ("outdated", "waiting")


def test_it_is_not_approved_if_it_would_now_do_more_than_it_showed(owner, operator, name, stand_in, weaker):
    assert owner.apply(tool(name, stand_in.url)).code == 0
    id = propose(operator, agent(name, **uses_tool(name)), weaker[1])
    assert owner.apply(tool(name, stand_in.url, effect="money")).code == 0

    assert "no longer do what it showed" in owner.cli("proposal", "approve", id).err
    assert owner.statuses(name) == {1: "current"}


def test_a_new_document_is_shown_in_full_and_its_content_is_dropped_at_the_end(owner, operator, name, stand_in):
    id = propose(operator, tool(name, stand_in.url))
    assert f"{stand_in.url}/{name}-tool" in owner.get(f"proposals/{id}")["changes"][0]["diff"]

    owner.cli("member", "remove", f"{name}-operator")
    assert "may no longer apply" in owner.cli("proposal", "approve", id).err
    assert stand_in.url not in str(owner.get(f"proposals/{id}"))


def test_what_no_admin_could_apply_is_refused_at_once(owner, operator, name, weaker):
    refused = operator.apply(weaker[1], agent(name, **uses_tool("missing")), options=["--propose"])
    assert (refused.code, owner.alerts(name)) == (2, [])


def test_a_proposal_that_nobody_decides_ends_after_a_week(store, name, provider_keys):
    admin, pipeline = Member("someone", Role.OWNER), Member(name, Role.OPERATOR)
    with store.writing() as tx:
        members.add(tx, admin, name, Role.OPERATOR)
        applying.apply(tx, admin, parse_documents([agent(name)]))
        applying.apply(tx, admin, parse_documents([eval_of(name)]))
        id = proposing.propose(tx, pipeline, parse_documents([eval_of(name, 9)]), None).proposal
        assert id not in proposals.outdated(tx)

        later = replace(tx, now=tx.now + proposals.WAITS_FOR)
        assert id in proposals.outdated(later)
        proposals.end_if_outdated(later, id)
        assert proposals.get(tx, id).outcome == "Nobody decided within 7 days."
