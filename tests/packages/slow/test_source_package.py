"""pip compiles the library from the source distribution that `make wheels` leaves."""

import shutil

from installing import BUILD, EXAMPLES, POSITION, VERSION, check_example, make_environment, run


def test_the_examples_run(tmp_path):
    python = make_environment(tmp_path, BUILD / f"wheels/dropfour-{VERSION}.tar.gz")
    shutil.copytree(EXAMPLES / "python", tmp_path, dirs_exist_ok=True)
    check_example(run(python, "analyze.py", POSITION, cwd=tmp_path))
    assert run(python, "rate_agent.py", cwd=tmp_path).startswith("Rating: Elo")
