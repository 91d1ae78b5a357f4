from pathlib import Path

import pytest

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.splits import Entry, Split, find_split, named_splits, partition, with_shots
from ovhar_mm.core.vocabulary import Vocabulary

UTD = Vocabulary.load("utd-mhad")
SPLIT = Split(seen=(0, 1, 2, 3, 4), unseen=(5, 6))
ENTRIES = [
    Entry(f"{label}-{subject}-{trial}", Path(), label, str(subject), test=trial == 2)
    for label in range(7)
    for subject in range(5)
    for trial in range(3)
]


def test_the_default_split_is_the_papers():
    unseen = [UTD.names[label] for label in find_split("utd-mhad", None, UTD).unseen]
    assert unseen == [
        "draw triangle",
        "push",
        "knock",
        "pick up and throw",
        "walk in place",
        "forward lunge",
    ]


def test_a_split_may_list_names_or_numbers():
    assert find_split("utd-mhad", ["Swipe_Left", 3], UTD).unseen == (0, 2)
    assert find_split("utd-mhad", "all", UTD).unseen == ()


@pytest.mark.parametrize(
    ("split", "message"),
    [
        ("random9", "Unknown utd-mhad split 'random9'.*paper"),
        (["wav"], "Unknown class 'wav'. Did you mean 'wave'"),
        ([28], "numbered from 1 to 27"),
        (list(range(1, 27)), "two seen classes"),
    ],
)
def test_a_bad_split_names_the_remedy(split, message):
    with pytest.raises(OvharError, match=message):
        find_split("utd-mhad", split, UTD)


@pytest.mark.parametrize("dataset", ["utd-mhad", "pmatdata", "dsads", "kinder-gator", "ntu"])
def test_shipped_splits_fit_shipped_descriptions(dataset):
    classes = Vocabulary.load(dataset)
    assert all(activity.descriptions for activity in classes)
    assert all(find_split(dataset, name, classes).unseen for name in named_splits(dataset))


@pytest.mark.parametrize("seed", range(3))
def test_subsets_share_no_recording_and_validation_keeps_subjects_apart(seed):
    subsets = partition(ENTRIES, SPLIT, val_classes=2, val_share=0.2, seed=seed)
    train, val, test = ([ENTRIES[i] for i in subsets[name]] for name in ("train", "val", "test"))
    assert sorted(i for rows in subsets.values() for i in rows) == list(range(len(ENTRIES)))
    assert all(entry.label in SPLIT.seen and not entry.test for entry in train + val)
    assert all(entry.test or entry.label in SPLIT.unseen for entry in test)
    trained = {entry.label for entry in train}
    assert len(trained) == 3
    held_subjects = {entry.subject for entry in val if entry.label in trained}
    assert held_subjects and not held_subjects & {entry.subject for entry in train}


def test_shots_are_left_out_of_the_test():
    whole = partition(ENTRIES, SPLIT, 0, 0.0, 0)
    subsets = with_shots(ENTRIES, whole, SPLIT, shots=2)
    assert sorted(ENTRIES[i].label for i in subsets["train"]) == sorted(2 * list(range(7)))
    assert not set(subsets["train"]) & set(subsets["test"])
    assert len(subsets["test"]) == len(whole["test"]) - 4
    with pytest.raises(OvharError, match="nothing to test"):
        with_shots(ENTRIES, whole, SPLIT, shots=15)
