"""From a ring to the loudspeaker, through the PulseAudio programs, which PipeWire serves too."""
