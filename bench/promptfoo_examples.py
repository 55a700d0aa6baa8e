"""Converts the examples of promptfoo's repository, and checks that both tools then give the same verdicts.

    python bench/promptfoo_examples.py CHECKOUT/examples [--promptfoo PROGRAM]

With `--promptfoo`, each example that has a converted test runs in both tools against one stand-in model, which takes
the place of its providers and graders. promptfoo runs the examples' own code, and can connect only to loopback.
"""

import argparse
import hashlib
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from peers import NO_TELEMETRY

sys.path.insert(0, str(Path(__file__).parents[1]))

from driftgate.manifests.loading import load
from driftgate.manifests.promptfoo.cases import translate
from driftgate.manifests.promptfoo.values import Untranslatable, data_in
from driftgate.manifests.writing import to_yaml
from tests.stand_ins import Raw, StandIn

MODEL, EMBEDDINGS = "gpt-4o-mini", "text-embedding-3-large"
ONLY_LOOPBACK = """
const net = require("node:net");
const connect = net.Socket.prototype.connect;
net.Socket.prototype.connect = function (...given) {
  const options = Array.isArray(given[0]) ? given[0][0] : given[0];
  if (options.host !== "127.0.0.1") throw new Error("Only the stand-in may be reached.");
  return connect.apply(this, given);
};
"""

# These grade with prompts, providers or hooks of their own, which the stand-in does not play.
# The last has its tests as a table in JSON, which promptfoo no longer reads.
NOT_COMPARABLE = re.compile(
    r"factuality|closedqa|select-best|classifier|moderation|extensions:|^ +provider:|injection.json", re.M
)


def configurations(examples):
    for path in sorted(examples.rglob("*")):
        is_yaml = path.suffix in (".yaml", ".yml")
        text = path.read_text() if is_yaml else ""
        is_configuration = "promptfooconfig" in path.name or re.search("(?m)^(prompts|providers|targets):", text)
        is_red_team = "redteam" in str(path.relative_to(examples)) or re.search("(?m)^redteam:", text)
        if is_configuration and not is_red_team:
            yield path


def driftgate(*arguments, environment=None):
    command = [sys.executable, "-m", "driftgate", *map(str, arguments), "--json"]
    done = subprocess.run(command, capture_output=True, text=True, env=environment, check=False)
    assert done.returncode in (0, 1), done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return json.loads(done.stdout)


def seeded(*texts):
    return random.Random(hashlib.sha256(json.dumps(texts).encode()).digest())


def stand_in_for(configuration):
    """Returns a script whose answers are drawn from the words of the example, so that some pass and some fail."""
    text = "\n".join(path.read_text() for path in [configuration, *configuration.parent.glob("*.csv")])
    words = re.findall(r"""(?m)(?:value:|i?contains:|expected\w*:|^ +- (?!\w+:)) *['"]?([^'"\n|>{]+)""", text)

    def answer(request):
        if "input" in request.body:
            return embeddings(request.body["input"])

        messages = [(each["role"], each["content"]) for each in request.body["messages"]]
        judged = re.search(r"<(?:Output|agent-\w+)>\n(.*)\n</(?:Output|agent-)", request.last, re.S)
        if judged:
            return ruling(judged[1], f"{request.system}\n{request.last}")

        chance = seeded(messages)
        everything = " ".join(words) or "Hello."
        some = " ".join(word for word in words if chance.random() < 0.6) or "Perhaps."
        as_json = json.dumps({"answer": everything})
        fenced = f"```json\n{as_json}\n```"
        return chance.choice([everything, everything, everything.upper(), some, as_json, fenced, "I do not know."])

    return answer


def ruling(answer, prompt):
    """Rules by a hash of the answer and of each paragraph of the rubric, so a rubric that was changed would show."""
    rubric = re.search(r"Requirements:\n(.*?)\n\nWhatever scale", prompt, re.S)
    text = rubric[1] if rubric else re.findall(r"<Rubric>\n(.*?)\n</Rubric>", prompt, re.S)[-1]
    answer = "".join(answer.split())  # promptfoo shows its grader an answer in JSON without the spaces.
    passed = all(seeded(answer, part.strip()).random() < 0.75 for part in text.strip().split("\n\n"))
    return {"reason": "As drawn.", "pass": passed, "score": int(passed)}


def embeddings(texts):
    texts = [texts] if isinstance(texts, str) else texts
    vectors = [[1, seeded(text).uniform(-1, 1)] for text in texts]
    data = [{"object": "embedding", "index": index, "embedding": each} for index, each in enumerate(vectors)]
    return Raw({"object": "list", "model": "any", "data": data, "usage": {"prompt_tokens": 1, "total_tokens": 1}})


def promptfoo_verdicts(program, configuration, folder, environment):
    """Returns the last message and the verdict of each result, for the tests that convert."""
    (folder / "loopback.cjs").write_text(ONLY_LOOPBACK)
    environment = environment | {
        "NODE_OPTIONS": f"--require {folder / 'loopback.cjs'}",
        "PROMPTFOO_CONFIG_DIR": str(folder / "promptfoo"),
    }
    grader = {"text": f"openai:chat:{MODEL}", "embedding": f"openai:embedding:{EMBEDDINGS}"}
    written = data_in(configuration)
    written.setdefault("defaultTest", {}).setdefault("options", {})["provider"] = grader

    copy = shutil.copytree(configuration.parent, folder / "example")
    (copy / configuration.name).write_text(to_yaml(written))
    models = "-r", f"openai:chat:{MODEL}"
    options = "--no-cache", "--no-table", "--no-progress-bar", "--no-write", "--no-share", "-o", folder / "results.json"
    command = [program, "eval", "-c", configuration.name, *models, *options]
    done = subprocess.run(command, cwd=copy, env=environment, capture_output=True, check=False)
    assert (folder / "results.json").exists(), done.stdout + done.stderr

    results = json.loads((folder / "results.json").read_text())["results"]["results"]
    assert "API error" not in json.dumps(results), "promptfoo called a model that the stand-in does not play."
    return [(last_message(each), each["success"]) for each in results if converts(each["testCase"], configuration)]


def converts(test, configuration):
    try:
        translate(test | {"metadata": {}}, configuration.parent)
    except Untranslatable:
        return False
    return bool(test.get("assert"))


def last_message(result):
    prompt = result["prompt"]["raw"]
    return json.loads(prompt)[-1]["content"] if prompt.startswith("[") else prompt


def compare(program, configuration, folder):
    """Returns the results on which the tools agree, as a count of each verdict, and those on which they do not."""
    converted = driftgate("convert", configuration, "--out", folder / "out", "--model", f"openai/{MODEL}")
    if any(each["part"] != "test" for each in converted["setAside"]):
        return None

    with StandIn() as server:
        for model in (MODEL, "gpt-5.4-mini", EMBEDDINGS):
            server.on(model, stand_in_for(configuration))
        addresses = {name: value for name, value in server.environment().items() if name.startswith("OPENAI")}
        kept = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
        environment = kept | addresses | NO_TELEMETRY | {"HOME": str(folder)}

        theirs = Counter(promptfoo_verdicts(program, configuration, folder, environment))
        reports = driftgate("test", "-f", folder / "out", environment=environment)["reports"]

    results = [result for report in reports for result in report["results"]]
    ours = Counter((each["detail"]["transcript"][0]["text"], each["outcome"] == "passed") for each in results)
    errored = [each["reason"] for each in results if each["outcome"] == "errored"]
    agreed = Counter(passed for _, passed in (ours & theirs).elements())
    return agreed, [*(ours - theirs).elements(), *(theirs - ours).elements(), *errored]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("--promptfoo", type=Path)
    parser.add_argument("--only", default="", help="A regular expression for the paths of the examples to take.")
    arguments = parser.parse_args()

    counts = Counter()
    for configuration in configurations(arguments.examples.resolve()):
        if not re.search(arguments.only, str(configuration)):
            continue

        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            converted = driftgate("convert", configuration, "--out", folder / "as-written")
            if converted["agents"]:
                load([folder / "as-written"])

            counts["configurations"] += 1
            counts["with output that loads"] += bool(converted["agents"])
            counts["with nothing set aside"] += not converted["setAside"]
            counts["with a converted test"] += bool(converted["cases"])
            counts["cases"] += converted["cases"]
            counts.update(f"{each['part']}s set aside" for each in converted["setAside"])

            if not (arguments.promptfoo and converted["cases"]) or NOT_COMPARABLE.search(configuration.read_text()):
                continue
            compared = compare(arguments.promptfoo, configuration, folder)

        if compared:
            agreed, differing = compared
            counts.update({"compared": 1, "both pass": agreed[True], "both fail": agreed[False]})
            counts["compared, with passes and failures"] += bool(agreed[True] and agreed[False])
            counts["differ"] += len(differing)
            print(
                f"{configuration.parent.name}/{configuration.name}: {agreed[True]} pass, {agreed[False]} fail",
                *differing,
                flush=True,
            )

    for name, count in counts.items():
        print(f"{count:5} {name}")


if __name__ == "__main__":
    main()
