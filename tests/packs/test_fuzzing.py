"""Damaged packs and records are refused with a sentence, or else they work."""

from tests.packs.fuzzing import read_damaged_pack, read_damaged_record


def test_damaged_packs(tmp_path):
    assert {read_damaged_pack(seed, tmp_path) for seed in range(40)} == {True, False}


def test_damaged_records():
    assert {read_damaged_record(seed) for seed in range(100)} == {True, False}
