"""What a teacher learns from finished matches and from a lesson's answers."""

from controller.reports.archive import LessonReport, ReportArchive

__all__ = ["LessonReport", "ReportArchive"]
