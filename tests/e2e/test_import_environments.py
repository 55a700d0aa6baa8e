def test_an_import_counts_the_rows_that_are_not_from_production(owner, name, tmp_path):
    (tmp_path / "logs.csv").write_text("input,output,environment\na,b,prod\nc,d,\ne,f,Staging\ng,h,dev\n")

    ran = owner.cli("import", tmp_path / "logs.csv", "--agent", name, "--dry-run")

    assert "2 rows came from outside production" in ran.out
