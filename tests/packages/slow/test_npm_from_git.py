"""npm builds the package itself from a git URL."""

import shutil

from installing import EXAMPLES, VERSION, check_javascript_examples, run


def test_the_examples_run(repository, tmp_path):
    shutil.copytree(EXAMPLES / "javascript", tmp_path, dirs_exist_ok=True)
    (tmp_path / "package.json").write_text("{}")
    run("npm", "install", "--no-audit", f"git+{repository.as_uri()}", cwd=tmp_path)
    assert f"dropfour@{VERSION} " in run("npm", "list", cwd=tmp_path)
    check_javascript_examples(tmp_path)
