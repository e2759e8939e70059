"""The sky temple: its halls, figures and gauges."""
