import re
from pathlib import Path

from setuptools import find_packages, setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).parent


def requirements(*names: str) -> list[str]:
    texts = ((ROOT / "requirements" / f"{name}.txt").read_text() for name in names)
    return [line for text in texts for line in text.splitlines() if re.match(r"\w", line)]


class BuildWithMim(build_py):
    """MIM looks for the tools, the configs and the model index inside the package."""

    def run(self) -> None:
        super().run()
        files = [*ROOT.glob("configs/**/*.py"), *ROOT.glob("tools/*.*"), ROOT / "model-index.yml"]
        for file in [*files, *ROOT.glob("configs/*.yml")]:
            target = Path(self.build_lib, "ovhar_mm", ".mim", file.relative_to(ROOT))
            self.mkpath(str(target.parent))
            self.copy_file(str(file), str(target))


setup(
    name="ovhar_mm",
    version=re.findall(r'__version__ = "(.+)"', (ROOT / "ovhar_mm/__init__.py").read_text())[0],
    description="Open-vocabulary human activity recognition, as an MMAction2 plugin",
    long_description=(ROOT / "README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    license="Apache-2.0",
    python_requires=">=3.10",
    packages=find_packages(include=["ovhar_mm*"]),
    package_data={"ovhar_mm": ["assets/**/*", "py.typed"]},
    install_requires=requirements("inference", "runtime"),
    extras_require={
        "demo": ["seglearn", "pandas"],  # seglearn imports pandas without declaring it
        "openai": ["openai"],
        "vec2text": ["vec2text==0.0.13"],
        "mim": ["openmim==0.3.9"],
        "tests": requirements("tests"),
    },
    entry_points={"console_scripts": ["ovhar = ovhar_mm.cli.main:main"]},
    cmdclass={"build_py": BuildWithMim},
)
