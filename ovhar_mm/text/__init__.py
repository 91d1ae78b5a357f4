"""Language models, sentence encoders and class descriptions."""
