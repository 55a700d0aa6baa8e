"""No member's change is dropped without both being told, and the gate's pages say what happened."""

import html
import re
import threading
from urllib.parse import unquote

import pytest
import yaml

from tests.documents import agent, eval_of, guard, scripted_agent, tool, uses_tool
from tests.e2e.shop import Shop
from tests.stand_ins import eventually


@pytest.fixture
def slow_model(stand_in, name, asked):
    """Keeps every version whose instructions say "Slowly" in measurement, until the event is set."""
    release = threading.Event()

    def answer(request):
        if "Slowly" in request.system:
            release.wait(30)
        return scripted_agent(request)

    stand_in.on(name, answer)
    yield release
    release.set()


class Editor:
    """A manifest's page, as it was when a member opened it."""

    def __init__(self, user, subject, **query):
        self.user, self.subject = user, subject
        self.page = user.http.get(f"/manifests/{subject}", params=query).text
        self.text = html.unescape(re.search(r'<textarea class="code"[^>]*>(.*?)</textarea>', self.page, re.S)[1])

    def apply(self, **fields):
        document = yaml.safe_load(self.text)
        document["spec"] |= fields
        seen = re.search(r'name="seen" value="(\w+)"', self.page)[1]
        form = {"text": yaml.safe_dump(document), "editing": self.subject, "seen": seen}
        return self.user.http.post("/manifests", data=form)


def words(user, path):
    return " ".join(
        html.unescape(re.sub(r"<(style|script).*?</\1>|<[^>]+>", "", user.http.get(path).text, flags=re.S)).split()
    )


def note(response):
    assert response.status_code == 303, response.text[-3000:]
    return unquote(response.headers["set-cookie"])


def form_of(user, path, action):
    """The hidden fields of the page's form whose address ends in `action`."""
    form = re.search(rf'action="[^"]*{action}">(.*?)</form>', user.http.get(path).text, re.S)[1]
    return dict(re.findall(r'type="hidden" name="(\w+)" value="(\w*)"', form)) | {"reason": "Because."}


def spec_of(user, kind, name, **query):
    return user.get(f"documents/{kind}", name=name, **query)["items"][0]["spec"]


def dropped_alerts(user, name):
    """The titles of the alerts about dropped changes that reached this test's operator."""
    alerts = user.items("alerts", agent=name)
    return [each["title"] for each in alerts if each["kind"] == "dropped" and f"{name}-operator" in each["recipients"]]


def reaches(user, name, number, status):
    eventually(lambda: user.statuses(name).get(number) == status)


def blocked(user, name, number):
    eventually(lambda: [run["status"] for run in user.get(f"agents/{name}/versions/{number}")["runs"]] == ["failed"])


def roll_back(owner, name, *others, **fields):
    """Leaves version 1 current after a rollback from version 2, so that new versions are held."""
    owner.apply(agent(name, "First.", **fields), *others)
    owner.apply(agent(name, "Second.", **fields))
    assert owner.cli("rollback", name, "--to", 1).code == 0


EXAMPLES = [{"input": "Hi", "output": "Hello"}]


def test_the_second_of_two_open_editors_is_refused_and_then_continues_the_first(owner, operator, name, slow_model):
    owner.apply(agent(name), eval_of(name, 1))
    first, second = Editor(operator, f"Agent/{name}"), Editor(owner, f"Agent/{name}")
    first.apply(instructions="Slowly.")

    for refused in (second.apply(examples=EXAMPLES), second.apply()):
        assert refused.status_code == 409
        assert f"in which {name}-operator changed instructions, is being measured" in refused.text

    assert "is kept" in note(Editor(owner, f"Agent/{name}").apply(examples=EXAMPLES))
    slow_model.set()
    reaches(owner, name, 3, "current")
    live = spec_of(owner, "Agent", name)
    assert (live["instructions"], live["examples"], dropped_alerts(owner, name)) == ("Slowly.", EXAMPLES, [])


def test_a_held_edit_outlives_the_unchanged_text_and_an_edit_of_its_tool(owner, operator, name, stand_in):
    roll_back(owner, name, tool(name, stand_in.url), **uses_tool(name))
    Editor(operator, f"Agent/{name}").apply(instructions="Third.")

    for query in ({}, {"live": "true"}):
        assert "is unchanged" in note(Editor(owner, f"Agent/{name}", **query).apply())
    assert owner.statuses(name)[3] == "held"

    Editor(owner, f"Tool/{name}").apply(headers={"X-Shop": "7"})
    assert spec_of(owner, "Agent", name, version=4)["instructions"] == "Third."


@pytest.mark.parametrize("way", ["file", "live text", "discard"])
def test_both_are_told_when_a_held_change_is_dropped(owner, operator, name, way):
    roll_back(owner, name)
    Editor(operator, f"Agent/{name}").apply(instructions="Third.")
    Editor(owner, f"Agent/{name}").apply(examples=EXAMPLES)  # Version 4 is the owner's, and has both changes.

    if way == "file":
        said = owner.apply(agent(name, "From Git.")).out
    elif way == "live text":
        said = note(Editor(owner, f"Agent/{name}", live="true").apply(instructions="Mine."))
    else:
        said = note(owner.http.post(f"/agents/{name}/versions/4/discard"))

    assert f"drops the change to instructions that {name}-operator made in version 3" in said
    assert len(dropped_alerts(owner, name)) == 1


def test_a_changed_file_wins_over_live_edits_and_their_author_is_told(owner, operator, name):
    owner.apply(agent(name), guard(name))
    Editor(operator, f"Agent/{name}").apply(instructions="From a page.")
    Editor(operator, f"Guard/{name}").apply(paused=True)

    said = owner.apply(agent(name, "From Git."), guard(name, dailyBudget=50)).out
    assert said.count(f"An alert tells {name}-operator") == len(dropped_alerts(owner, name)) == 2
    assert spec_of(owner, "Agent", name)["instructions"] == "From Git."


def test_an_example_outlives_a_later_one_that_fails_and_that_one_is_open_again(owner, operator, name, stand_in):
    shop = Shop(owner, name, stand_in)
    shop.open(eval_of(name, 1))
    shop.traffic(30, 90)
    a, b, c, *_ = eventually(lambda: len(found := shop.listed("nominations")) >= 3 and found)
    owner.apply(agent(name, "Help more."))
    owner.cli("rollback", name, "--to", 1)

    operator.cli("nomination", "accept", name, a["id"], "--output", "A", "--wait")
    operator.cli("nomination", "accept", name, b["id"], "--output", "Rude", "--wait")
    said = owner.cli("nomination", "accept", name, c["id"], "--output", "C", "--wait").out

    assert [each["output"] for each in spec_of(owner, "Agent", name, version=5)["examples"]] == ["A", "C"]
    assert [each in shop.listed("nominations") for each in (a, b, c)] == [False, True, False]
    assert "The example of version 4 is back among the nominations" in said
    assert len(dropped_alerts(owner, name)) == 1


def test_a_discarded_tool_edit_is_taken_back_and_does_not_return(owner, name, stand_in):
    roll_back(owner, name, tool(name, stand_in.url), **uses_tool(name))
    Editor(owner, f"Tool/{name}").apply(headers={"X-Shop": "7"})
    pending_page = words(owner, f"/manifests/Tool/{name}")

    owner.http.post(f"/agents/{name}/versions/3/discard")
    assert "headers" not in spec_of(owner, "Tool", name)
    owner.apply(agent(name, "Fourth.", **uses_tool(name)))
    assert "X-Shop" not in words(owner, f"/agents/{name}/versions/4")
    assert f"This text is not live in {name}" in pending_page


def test_a_tool_edit_that_is_superseded_from_the_live_text_is_taken_back(owner, name, stand_in):
    roll_back(owner, name, tool(name, stand_in.url), **uses_tool(name))
    Editor(owner, f"Tool/{name}").apply(headers={"X-Shop": "7"})

    said = note(Editor(owner, f"Agent/{name}", live="true").apply(instructions="Fourth."))
    assert f"Tool/{name} is back as it is in version 1" in said
    assert "headers" not in spec_of(owner, "Tool", name)


def test_a_discarded_edit_of_a_shared_tool_stays_with_the_agent_that_published_it(owner, name, stand_in):
    roll_back(owner, name, tool(name, stand_in.url), **uses_tool(name))
    owner.apply(agent(f"{name}-other", **uses_tool(name)))
    Editor(owner, f"Tool/{name}").apply(headers={"X-Shop": "7"})
    said = note(owner.http.post(f"/agents/{name}/versions/3/discard"))

    Editor(owner, f"Agent/{name}").apply(instructions="Fourth.")
    assert "X-Shop" not in words(owner, f"/agents/{name}/versions/4")
    assert "keeps its edit, which is in use by 1 other Agent" in said


def test_a_new_manifest_does_not_take_a_name_that_is_taken(owner, name):
    def send(instructions):
        return owner.http.post("/manifests", data={"text": yaml.safe_dump(agent(name, instructions))})

    assert [send(each).status_code for each in ("First.", "First.", "Another.")] == [303, 303, 409]
    assert owner.statuses(name) == {1: "current"}


def test_a_manifest_that_never_had_a_file_does_not_differ_from_it(owner, name):
    owner.http.post("/manifests", data={"text": yaml.safe_dump(agent(name))})
    assert "differs from its file" not in words(owner, f"/manifests?q={name}")


def test_after_a_rollback_an_edit_is_logged_against_the_text_that_was_shown(owner, name):
    roll_back(owner, name)
    Editor(owner, f"Agent/{name}").apply(examples=EXAMPLES)

    entry = next(e for e in owner.items("audit") if (e["action"], e["subject"]) == ("change", f"Agent/{name}"))
    assert entry["after"] == entry["before"] | {"examples": EXAMPLES}


def test_a_version_is_compared_with_the_one_that_it_replaced(owner, name):
    roll_back(owner, name)
    owner.apply(agent(name, "Third."))
    owner.cli("rollback", name, "--to", 2)
    owner.cli("publish", name, "--version", 3, "--reason", "Ready.")

    page = words(owner, f"/agents/{name}/versions/3")
    assert ("Second." in page, "First." in page) == (True, False)


def test_a_version_whose_eval_was_deleted_stays_blocked_and_publishing_it_is_an_override(owner, name):
    owner.apply(agent(name), eval_of(name, 1))
    owner.apply(agent(name, "Miss q0"))
    run = owner.items("runs", agent=name)[0]["id"]
    owner.http.post(f"/manifests/Eval/{name}/delete")

    page = words(owner, f"/runs/{run}")
    assert ("Run again" in page, "must be run again" in page, "which was deleted" in page) == (False, False, True)

    owner.http.post(f"/agents/{name}/versions/2/publish", data=form_of(owner, f"/agents/{name}", "publish"))
    assert ("override", "warning") in owner.alerts(name)
    for path in (f"/agents/{name}", f"/agents/{name}/versions/2"):
        assert re.search(r"Published without a pass by .* Reason: Because\.", words(owner, path))


def test_a_blocked_edit_reopens_as_it_was_typed(owner, name):
    owner.apply(agent(name), eval_of(name, 1))
    Editor(owner, f"Agent/{name}").apply(instructions="Miss q0\n\tand indent. \nEnd.")
    blocked(owner, name, 2)
    assert "    Miss q0\n    \tand indent. \n    End." in Editor(owner, f"Agent/{name}").text


def test_a_superseded_run_shows_no_score(owner, name, slow_model):
    owner.apply(agent(name))
    owner.apply(agent(name, "Slowly."), eval_of(name, 500, concurrency=1), options=())
    run = owner.items("runs", agent=name)[0]["id"]
    owner.apply(agent(name), options=())
    slow_model.set()
    eventually(lambda: owner.get(f"runs/{run}")["status"] != "running")

    assert "so it has no verdict and no score. Version 2 was superseded." in words(owner, f"/runs/{run}")
    assert f"{name} stopped after" in words(owner, f"/agents/{name}")


def test_a_held_version_that_is_run_again_is_being_measured_and_then_held_again(owner, name, slow_model):
    roll_back(owner, name, eval_of(name, 1))
    slow_model.set()
    owner.apply(agent(name, "Slowly."))
    slow_model.clear()

    owner.cli("eval", "run", name)
    assert "Version 3 is being measured. If it passes, it is held" in words(owner, f"/agents/{name}")
    slow_model.set()
    reaches(owner, name, 3, "held")


@pytest.mark.parametrize("action", ["4/publish", "4/discard", "2/rollback"])
def test_a_decision_is_refused_if_another_version_became_current_since_its_page(owner, name, action):
    owner.apply(agent(name, "Oldest."))
    owner.apply(agent(name, "Older."))
    owner.apply(agent(name, "Newest."))
    if action != "2/rollback":
        owner.cli("rollback", name, "--to", 2)
        owner.apply(agent(name, "Held."))
    form = form_of(owner, f"/agents/{name}", action)

    owner.cli("rollback", name, "--to", 1)
    before = owner.statuses(name)
    assert owner.http.post(f"/agents/{name}/versions/{action}", data=form).status_code == 409
    assert owner.statuses(name) == before


def test_an_override_is_refused_if_the_version_failed_since_its_page(owner, name, slow_model):
    owner.apply(agent(name), eval_of(name, 1))
    owner.apply(agent(name, "Slowly miss q0"), options=())
    form = form_of(owner, f"/agents/{name}", "publish")
    slow_model.set()
    blocked(owner, name, 2)

    refused = owner.http.post(f"/agents/{name}/versions/2/publish", data=form)
    assert (refused.status_code, "Version 2 is now blocked" in refused.text) == (409, True)


def test_the_audit_log_names_the_setting_that_was_changed(owner):
    limit = owner.http.patch("/api/v1/settings", json={"dailyTokenLimit": 10**9})
    owner.http.patch("/api/v1/settings", json={"dailyTokenLimit": None})
    assert limit.is_success
    assert "change the daily token limit to 1,000,000,000" in words(owner, "/audit?q=Settings")
