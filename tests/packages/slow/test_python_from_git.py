"""The long example, on the unoptimised library that pip compiles from a git URL."""

import shutil

from installing import EXAMPLES, make_environment, run


def test_the_rating_example_runs(repository, tmp_path):
    python = make_environment(tmp_path, f"git+{repository.as_uri()}")
    example = shutil.copy(EXAMPLES / "python/rate_agent.py", tmp_path)
    assert run(python, example).startswith("Rating: Elo")
