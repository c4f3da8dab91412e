from tests.files.fuzzing import trial


def test_damaged_files_are_read_or_cleanly_refused():
    read = [trial(seed) for seed in range(600)]
    assert 30 < sum(read) < 570
