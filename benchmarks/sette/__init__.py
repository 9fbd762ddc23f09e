"""Measures the Sette e Mezzo advisor, its reasons and the printed method. Start with `simulation_checks`."""
