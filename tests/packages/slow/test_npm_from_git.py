"""npm builds the package itself from a git URL."""

import shutil

import pytest
from installing import EXAMPLES, check_javascript_examples, run


def test_the_examples_run(repository, tmp_path):
    if int(run("npm", "--version").split(".")[0]) < 11:
        pytest.skip("only npm 11 installs one folder of a repository")
    shutil.copytree(EXAMPLES / "javascript", tmp_path, dirs_exist_ok=True)
    (tmp_path / "package.json").write_text("{}")
    address = f"git+{repository.as_uri()}#main::path:bindings/js"
    run("npm", "install", "--no-audit", address, cwd=tmp_path)
    check_javascript_examples(tmp_path)
