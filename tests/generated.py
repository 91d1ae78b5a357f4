"""Small stand-ins for the datasets, each in the format that its authors publish.

Classes and subjects are numbered from 1, as in the datasets' file names; give a count or a list.
Signals depend on the class, so that a model can learn them. Every writer returns its root.
"""

import pickle
from itertools import product
from pathlib import Path

import numpy as np
from scipy.io import savemat

from ovhar_mm.core.layouts import LAYOUTS
from ovhar_mm.core.vocabulary import Vocabulary

# A person who faces the camera: the right side is at +x, and forward is -z.
_TRUNK = {"pelvis": 0.0, "spine": 0.25, "chest": 0.5, "neck": 0.56, "head": 0.7, "nose": 0.68}
_RIGHT = {
    "eye": (0.03, 0.71),
    "ear": (0.07, 0.7),
    "shoulder": (0.18, 0.46),
    "elbow": (0.22, 0.18),
    "wrist": (0.23, -0.07),
    "hand": (0.23, -0.14),
    "handtip": (0.23, -0.2),
    "thumb": (0.2, -0.15),
    "hip": (0.09, -0.04),
    "knee": (0.1, -0.46),
    "ankle": (0.1, -0.87),
    "foot": (0.11, -0.93),
}
_STANDING = {joint: (0, y, 0) for joint, y in _TRUNK.items()} | {
    f"{side}_{joint}": (sign * x, y, 0)
    for side, sign in (("left", -1), ("right", 1))
    for joint, (x, y) in _RIGHT.items()
}


def waves(label, frames, shape, rng):
    """(frames, *shape) values in about -1..1, whose pattern is the class's own."""
    own = np.random.default_rng(label)
    level, size = own.uniform(-0.5, 0.5, (2, *shape))
    phase = np.linspace(0, own.uniform(1, 4) * np.pi, frames).reshape(-1, *[1] * len(shape))
    return level + size * np.sin(phase) + rng.normal(0, 0.02, (frames, *shape))


def skeleton(label, frames, layout, rng):
    """(frames, joints, 3) in metres, 3 m from the camera."""
    joints = LAYOUTS[layout].joints
    reach = [[0.25 if "wrist" in j or "hand" in j or "elbow" in j else 0.04] for j in joints]
    standing = np.array([_STANDING[joint] for joint in joints]) + np.array([0, 0, 3])
    return standing + reach * waves(label, frames, (len(joints), 3), rng)


def pressure(label, frames, shape, rng):
    """(frames, rows, columns) whole numbers: six blobs that the class places."""
    centres = np.random.default_rng(label).uniform(0.15, 0.85, (6, 2, 1, 1))
    grid = np.array(np.meshgrid(*(np.linspace(0, 1, size) for size in shape), indexing="ij"))
    blobs = np.exp(-((grid - centres - rng.normal(0, 0.01, (2, 1, 1))) ** 2).sum(1) / 0.008).sum(0)
    return (300 * blobs * rng.uniform(0.9, 1.1, (frames, *shape))).astype(int)


def _file(root, name):
    path = Path(root, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _numbers(count_or_list):
    return range(1, count_or_list + 1) if isinstance(count_or_list, int) else count_or_list


def write_utd(root, classes=27, subjects=2, trials=(1, 4)):
    """Trial 4 is the seen classes' test."""
    for action, subject, trial in product(*map(_numbers, (classes, subjects, trials))):
        rng = np.random.default_rng([action, subject, trial])
        name, frames = f"a{action}_s{subject}_t{trial}", rng.integers(40, 60)
        joints = skeleton(action, frames, "kinect20", rng)[:, [3, 2, 1, 0, *range(4, 20)]]
        savemat(_file(root, f"Skeleton/{name}_skeleton.mat"), {"d_skel": joints.transpose(1, 2, 0)})
        signal = waves(action, frames * 5 // 3, (6,), rng) * np.repeat([0.6, 150], 3)
        signal[:, 0] -= 1
        savemat(_file(root, f"Inertial/{name}_inertial.mat"), {"d_iner": signal})
    return Path(root)


def write_dsads(root, classes=19, subjects=(1, 2, 7), segments=1):
    for action, subject, segment in product(*map(_numbers, (classes, subjects, segments))):
        rng = np.random.default_rng([action, subject, segment])
        units = waves(action, 125, (5, 9), rng) * np.repeat([5, 1.5, 0.8], 3)
        units[..., 0] += 9.8
        path = _file(root, f"data/a{action:02}/p{subject}/s{segment:02}.txt")
        np.savetxt(path, units.reshape(125, 45), fmt="%.5g", delimiter=",")
    return Path(root)


def write_pmatdata(root, classes=17, subjects=(1, 2, 11), frames=6):
    """`frames` follow the mat's two start-up frames."""
    for posture, subject in product(*map(_numbers, (classes, subjects))):
        maps = pressure(posture, frames, (64, 32), np.random.default_rng([posture, subject]))
        rows = np.vstack([np.zeros(2048), np.full(2048, 900), maps.reshape(frames, -1)])
        path = _file(root, f"experiment-i/S{subject}/{posture}.txt")
        np.savetxt(path, rows, fmt="%d", delimiter="\t", newline="\t\r\n")
    return Path(root)


def write_kinder_gator(root, classes=58, subjects=(565, 577, 934)):
    limbs = [("Shoulder", "Elbow", "Wrist", "Hand"), ("Hip", "Knee", "Ankle", "Foot")]
    joints = ["HipCenter", "Spine", "ShoulderCenter", "Head"]
    joints += [joint + side for limb in limbs for side in ("Left", "Right") for joint in limb]
    header = ["Timestamp", *(j + axis for j in joints for axis in "XYZ"), "User-ID", "Action"]
    typos = {"Climb-an-imaginary-ladder": "Climb-and-imaginary-ladder"}
    typos["Throw-a-ball"] = "Throw-a-ball-"
    names = [name.capitalize().replace(" ", "-") for name in Vocabulary.load("kinder-gator").names]
    for label, subject in product(_numbers(classes), subjects):
        rng = np.random.default_rng([label, subject])
        action = typos.get(names[label - 1], names[label - 1])
        frames = skeleton(label, 30, "kinect20", rng).reshape(30, -1)
        times_ms = 36794471.6 + np.cumsum(rng.uniform(31, 36, 30))
        rows = [
            [f"{time_ms:.4f}", *(f"{value:.7g}" for value in frame), str(subject), action]
            for time_ms, frame in zip(times_ms, frames, strict=True)
        ]
        name = f"Adults/POSE-p{subject}_{rng.integers(1, 59):02}-{action}-1469182402284.csv"
        _file(root, name).write_text("".join(",".join(row) + ",\n" for row in [header, *rows]))
    return Path(root)


def ntu_clips(classes=120, subjects=(1, 2, 3), layout="ntu25"):
    """{name: (bodies, frames, joints, 3)}. Subject 3 is in the cross-subject validation set."""
    clips = {}
    for action, subject in product(*map(_numbers, (classes, subjects))):
        rng = np.random.default_rng([action, subject])
        frames = rng.integers(24, 40)
        bodies = [skeleton(action, frames, layout, rng)]
        if 50 <= action <= 60 or action >= 106:
            bodies.append(skeleton(action + 120, frames, layout, rng) + np.array([1, 0, 0]))
        setup = 1 if action <= 60 else 18
        clips[f"S{setup:03}C001P{subject:03}R001A{action:03}"] = np.array(bodies)
    return clips


def write_skeleton_file(path, bodies):
    """A raw NTU file from (bodies, frames, 25, 3). A body is absent where it is all zeros."""
    lines = [str(bodies.shape[1])]
    for frame in bodies.swapaxes(0, 1):
        present = [(index, body) for index, body in enumerate(frame) if body.any()]
        lines.append(str(len(present)))
        for index, body in present:
            lines += [f"{72057594037931101 + index} 0 1 1 1 1 0 0.027 0.057 2", "25"]
            lines += [f"{x:.7g} {y:.7g} {z:.7g} 277 191 1036 519 0 0 0 0 2" for x, y, z in body]
    Path(path).write_bytes("".join(f"{line}\r\n" for line in lines).encode())
    return Path(path)


def write_ntu_raw(root, clips=None):
    for name, bodies in (clips or ntu_clips()).items():
        write_skeleton_file(_file(root, f"nturgb+d_skeletons/{name}.skeleton"), bodies)
    return Path(root)


def write_ntu(root, clips=None, name="ntu120_3d.pkl", protocol=2):
    """MMAction2's annotation pickle; `name` says whether it is 3-D or 2-D."""
    flat = name.endswith("2d.pkl")
    clips = clips or ntu_clips(layout="coco17" if flat else "ntu25")
    annotations = []
    for clip, bodies in clips.items():
        fields = {"frame_dir": clip, "label": int(clip[-3:]) - 1, "total_frames": bodies.shape[1]}
        if flat:
            bodies = (bodies[..., :2] * -300 + (960, 540)) * (bodies[..., 2:] != 0)
            fields["keypoint_score"] = (0.9 * bodies.any(axis=-1)).astype(np.float16)
            fields["img_shape"] = fields["original_shape"] = (1080, 1920)
        annotations.append(fields | {"keypoint": bodies.astype(np.float16)})
    validates = {clip: int(clip[9:12]) in (3, 6, 7) for clip in clips}
    split = {
        "xsub_train": [clip for clip in clips if not validates[clip]],
        "xsub_val": [clip for clip in clips if validates[clip]],
    }
    with _file(root, name).open("wb") as file:
        pickle.dump({"split": split, "annotations": annotations}, file, protocol)
    return Path(root)


_ARMS = ("by the sides", "on the belly", "spread", "behind the head", "crossed", "overhead")
_LEGS = ("straight", "bent", "apart")
PIMESH_POSTURES = [
    *[f"supine, arms {arms}, legs {legs}" for legs in _LEGS for arms in _ARMS][:17],
    *[f"on the {side} side, legs {legs}" for side in ("left", "right") for legs in _LEGS],
    *[f"prone, arms {arms}" for arms in _ARMS if arms != "on the belly"],
    "crunches",
    "push-ups",
]


def write_pimesh(root, postures=PIMESH_POSTURES, subjects=(1, 2, 9), frames=12):
    """One group a subject, and the table of posture names."""
    from openpyxl import Workbook

    numbers = range(1, len(postures) + 1)
    total = frames * len(postures)
    for subject in subjects:
        rng = np.random.default_rng(subject)
        maps = np.concatenate([pressure(number, frames, (56, 40), rng) for number in numbers])
        pose = np.concatenate([0.4 * waves(number, frames, (72,), rng) for number in numbers])
        pose[:, :3] = (np.pi, 0, 0)
        folder = _file(root, f"{subject}/1/labels.npz").parent
        np.save(folder / "pressure_correct.npy", maps)
        np.save(folder / "valid_frame_slice.npy", [[0, total]])
        np.savez(
            folder / "labels.npz",
            gender="female",
            height=166,
            weight=55.5,
            label_pose=pose,
            label_betas=np.zeros((total, 10)),
            label_trans=np.tile([0, 0, 1.55], (total, 1)),
            keypoints_pix=np.zeros((total, 17, 2)),
            posture_index={n: [(n - 1) * frames, n * frames] for n in numbers},
        )
    book = Workbook()
    for row in [("Index", "Description"), *zip(numbers, postures, strict=True)]:
        book.active.append(row)
    book.save(Path(root, "postures.xlsx"))
    return Path(root)
