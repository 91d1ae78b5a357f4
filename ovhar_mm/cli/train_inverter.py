"""`ovhar train-inverter`."""

from pathlib import Path

import typer


def train_inverter(
    out: Path = typer.Argument(help="A new folder for the inverter."),
    text_models: str = typer.Option(
        "default", help="Whose encoder to invert: a preset, or an encoder's hub name or folder."
    ),
    base: str = typer.Option("google-t5/t5-small", help="The T5 model to start from."),
    layers: int = typer.Option(2, min=1, help="Layers kept of its encoder and of its decoder."),
    sentences: int = typer.Option(4000, min=8, max=10**6, help="Motion sentences to learn from."),
    updates: int = typer.Option(1200, min=1, help="Training steps, of 16 sentences each."),
    seed: int = typer.Option(0, min=0),
) -> None:
    """Train a vec2text inverter, which turns an encoder's embeddings back into sentences."""
    from ovhar_mm.text.presets import find_text_models
    from ovhar_mm.workflows import train_inverter as workflow

    encoder = find_text_models(text_models).sentence_encoder
    losses = workflow.train_inverter(encoder, out, base, layers, sentences, updates, seed)
    summary = ", ".join(f"{model} {loss:.2f}" for model, loss in losses.items())
    typer.echo(f"Wrote {out}, for {encoder}. Last training losses: {summary}.", err=True)
