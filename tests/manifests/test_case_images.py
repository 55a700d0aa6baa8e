import pytest
import yaml

from driftgate.errors import BadInput
from driftgate.evals import local
from driftgate.manifests.loading import load, load_text
from tests.documents import agent, eval_of
from tests.pictures import png

CAT, DOG = png("cat"), png("dog")
CHECKED = {"checks": [{"contains": "x"}]}


def loaded(folder, *documents):
    (folder / "eval.yaml").write_text(yaml.safe_dump_all(documents, sort_keys=False))
    return load([folder / "eval.yaml"]).documents


def test_a_file_a_data_url_and_a_reference_give_one_digest(tmp_path):
    (tmp_path / "my cat.PNG").write_bytes(CAT.data)
    spellings = ("my cat.PNG", [CAT.data_url], [{"source": f"stored:{CAT.digest}", "turn": 1}])
    specs = [loaded(tmp_path, eval_of("a", [{"images": each} | CHECKED]))[0].spec for each in spellings]
    assert len({spec.digest() for spec in specs}) == 1
    assert specs[0].cases[0].user_turns == (CAT.marker,)


def test_a_datasets_images_lie_beside_it_and_tell_its_cases_apart(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/cat.png").write_bytes(CAT.data)
    (tmp_path / "data/dog.png").write_bytes(DOG.data)
    dataset = {"file": "data/cases.csv", "columns": {"images": "photo"}}

    def cases(*photos):
        (tmp_path / "data/cases.csv").write_text("input,photo,contains\n" + "".join(f"Who?,{p},x\n" for p in photos))
        return {case.name: case.user_turns for case in loaded(tmp_path, eval_of("a", dataset=dataset))[0].spec.cases}

    assert list(cases("cat.png", "dog.png").values()) == [(f"Who?\n{CAT.marker}",), (f"Who?\n{DOG.marker}",)]
    assert cases("cat.png", "dog.png") == cases("dog.png", "cat.png")
    with pytest.raises(BadInput, match=r"cases.csv:3: images\[0\]: there is no file .*bird.png"):
        cases("cat.png", "bird.png")


@pytest.mark.parametrize(
    ("images", "fault"),
    [
        ("eval.yaml", "must be a PNG, JPEG, GIF or WebP"),
        ("https://example.com/cat.png", "fetches no address"),
        ([{"source": CAT.data_url, "turn": 2}], "is past the last turn"),
    ],
)
def test_a_faulty_image_is_refused_at_its_line(tmp_path, images, fault):
    with pytest.raises(BadInput, match=rf"eval.yaml:\d+: spec.dataset.cases\[0\].images.*{fault}"):
        loaded(tmp_path, eval_of("a", [{"input": "Who?", "images": images} | CHECKED]))


def test_a_manifest_that_is_typed_into_a_page_cannot_name_a_file(tmp_path):
    (tmp_path / "cat.png").write_bytes(CAT.data)
    with pytest.raises(BadInput, match="only the CLI reads"):
        load_text(yaml.safe_dump(eval_of("a", [{"images": str(tmp_path / "cat.png")} | CHECKED])))


@pytest.mark.parametrize(
    ("spec", "images", "fault"),
    [({"prompt": "Say hello."}, CAT.data_url, "has no {{input}}"), ({}, f"stored:{CAT.digest}", "on a server")],
)
def test_a_case_is_not_run_without_its_image(tmp_path, spec, images, fault):
    documents = loaded(tmp_path, agent("a", **spec), eval_of("a", [{"images": images} | CHECKED]))
    with pytest.raises(BadInput, match=fault):
        list(local.prepare(documents))
