from driftgate.store.sealing import KEY_FILE, Sealer

VALUE = [{"to": "ann@example.com"}, {}]


def test_only_a_server_with_the_same_data_folder_opens_a_value(tmp_path):
    sealed = Sealer(tmp_path / "one", None).seal(VALUE)

    assert Sealer(tmp_path / "one", None).unseal(sealed) == VALUE
    assert Sealer(tmp_path / "other", None).unseal(sealed) is None
    assert (tmp_path / "one" / KEY_FILE).stat().st_mode & 0o077 == 0


def test_servers_that_share_the_databases_password_need_no_shared_folder(tmp_path):
    sealed = Sealer(tmp_path / "one", "password").seal(VALUE)

    assert Sealer(tmp_path / "other", "password").unseal(sealed) == VALUE
    assert Sealer(tmp_path / "one", "changed").unseal(sealed) is None
