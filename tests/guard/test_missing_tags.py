"""A Guard says when it is told to watch a tag that its traffic does not have."""


def test_a_mistyped_name_in_slices_is_pointed_out_until_the_tag_comes(watched):
    watched.start(slices=["topc", "tenant"])
    assert watched.quality.notes == []

    watched.send(5, tags={"topic": "billing", "tenant": "acme"})
    [note] = watched.quality.notes
    assert "list topc, but no execution has such a tag" in note
    assert note.endswith("The executions have tenant, topic.")

    watched.send(1, tags={"topc": "billing"})
    assert watched.quality.notes == []
