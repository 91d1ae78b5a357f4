"""`ovhar describe`."""

import typer

from ovhar_mm.core.errors import OvharError
from ovhar_mm.text.language_models import TIMEOUT_S, find_language_model


def describe(
    names: list[str] | None = typer.Argument(None, help="Class names; quote those with spaces."),
    classes: str | None = typer.Option(
        None, help="A classes file to complete. Its own descriptions are kept."
    ),
    text_models: str = typer.Option("default", help="A preset: default, small or paper."),
    language_model: str | None = typer.Option(
        None, help="In place of the preset's: a hub name, a folder, or MODEL@URL for a server."
    ),
    inverter: str | None = typer.Option(
        None, help="Keep each description within this vec2text inverter's length."
    ),
    timeout_s: float = typer.Option(TIMEOUT_S, min=0.01, help="The longest wait for a server."),
) -> None:
    """Describe activities as atomic motions with a language model, and print a classes file."""
    from ovhar_mm.core.vocabulary import Vocabulary
    from ovhar_mm.decoders.vec2text_files import find_inverter
    from ovhar_mm.text.describe import describe_classes
    from ovhar_mm.text.presets import find_text_models

    if not names and not classes:
        raise OvharError('Give class names, as in: ovhar describe "baseball swing" squat')
    given = Vocabulary.load(classes).to_dict() if classes else {}
    vocabulary = Vocabulary.from_data([given, *(names or ())], "ovhar describe")
    preset = find_text_models(text_models)
    model = find_language_model(language_model or preset.language_model, timeout_s)
    inverter = inverter or preset.inverter
    described = describe_classes(
        vocabulary,
        model,
        find_inverter(inverter).token_limit if inverter else None,
        lambda name: typer.echo(f"Describing {name!r} with {model}", err=True),
    )
    typer.echo(described.to_yaml(), nl=False)
