package timebox.grading;

import timebox.export.web.Replay;

/** The load on which a check failed, and the unbroken run, over the same ticks. */
public record LoadReplay(String check, Replay loaded, Replay unbroken) {}
