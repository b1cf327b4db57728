"""Where each job stands: queued, scheduled, or held after a stop. It reports every move between them.

The methods that report or end one job take the lock `changed`; hold it to call any other. None calls a
function of the user's but `report`.
"""

import threading
import traceback
from collections import deque
from collections.abc import Callable
from dataclasses import replace

from ..semantics.utterance import may_be_one
from .abilities import RESUME
from .held_jobs import HeldJobs
from .jobs import Job, Task
from .outcomes import CANCELLED, FAILED, REFUSED, SCHEDULED, Outcome, StepError
from .timing import MOST_LATE, Now

# Seconds. A job further ahead is no part of what somebody who says "stop" has in mind.
FAR_AHEAD = 300.0
# Seconds between saying that a job is about to start and starting it, so that somebody can object.
NOTICE = 10.0
# Seconds in which "never mind" means the plan that was just given.
JUST_GIVEN = 60.0


class Agenda:
    """The first job of `queue` is under way. A job that ends is left with no tasks."""

    def __init__(self, now: Callable[[], Now], report: Callable[[Outcome], None], resume_within: float) -> None:
        self._now, self._listener = now, report
        self.changed = threading.Condition()
        self.queue: deque[Job] = deque()
        self.scheduled: list[Job] = []
        self.held = HeldJobs(resume_within)
        self._latest: tuple[Job, float] | None = None

    def report(self, task: Task, status: str, say: str = "", detail: str = "") -> None:
        """Tell the listener."""
        with self.changed:
            self._listener(Outcome(task.plan_id, task.index, task.step, status, say, detail, task.speaker))

    def report_error(self, task: Task, status: str, error: StepError) -> None:
        """Say that the task is refused or has failed, and why."""
        words = task.narrator.words
        opening = task.said(words.unable if status == REFUSED else words.failed)
        detail = traceback.format_exception(error.__cause__) if error.__cause__ else []
        self.report(task, status, f"{opening} {error}".strip(), "".join(detail))

    def finish(self, job: Job, status: str, say: str = "") -> None:
        """Give the job's first task this outcome."""
        with self.changed:
            if job.tasks:
                task = job.tasks.popleft()
                if not job.tasks:
                    self.end(job, status)
                self.report(task, status, say)

    def fail(self, job: Job, error: StepError) -> None:
        """Fail the job's first task, and cancel the rest."""
        with self.changed:
            if job.tasks:
                self.report_error(job.tasks.popleft(), FAILED, error)
                self.end(job, CANCELLED)

    def end(self, job: Job, status: str, say: str = "") -> None:
        """Give each task that is left this outcome. Only the first has something to say."""
        with self.changed:
            tasks, job.tasks = job.tasks, deque()
            for jobs in (self.queue, self.scheduled):
                if job in jobs:
                    jobs.remove(job)
            if job.interrupt:
                job.interrupt.set()
            for task in tasks:
                self.report(task, status, say if task is tasks[0] else "")
            self.changed.notify_all()

    def given(self, job: Job) -> Job:
        """Note that somebody has just asked for it."""
        self._latest = (job, self._now().elapsed)
        return job

    def add(self, job: Job) -> None:
        """Queue it, or schedule it if its first task waits."""
        if job.tasks[0].waits:
            job.needs_notice |= job.tasks[0].seconds_left(self._now()) > FAR_AHEAD
            self.scheduled.append(job)
            self.report(job.tasks[0], SCHEDULED)
        else:
            self.queue.append(job)
            self.changed.notify_all()

    def cancel(self, concerns: Callable[[Job], bool]) -> None:
        """End these in silence, beyond resuming."""
        self.held.take(concerns)
        for job in filter(concerns, (*self.queue, *self.scheduled)):
            self.end(job, CANCELLED)

    def forbid(self, is_forbidden: Callable[[Task], bool]) -> None:
        """End each job that would still do such a task, and say so."""
        self._let_go(self.held.take(lambda job: any(map(is_forbidden, job.tasks))))
        for job in (*self.queue, *self.scheduled):
            if task := next(filter(is_forbidden, job.tasks), None):
                self.end(job, CANCELLED, _dropping(task))

    # Stopping, and carrying on.

    def halt(self) -> list[Job]:
        """Hold all but what is far ahead. Returns the jobs that may yet start later, for `name`."""
        now = self._now()
        if self.queue:  # "carry on" means the latest task, not one that was left for it
            self._let_go(self.held.take(self.held.under_way.__contains__))
        near = [job for job in self.scheduled if job.tasks[0].seconds_left(now) <= FAR_AHEAD]
        later = self._hold(list(self.queue), now, were_under_way=True) + self._hold(near, now, were_under_way=False)
        return [*later, *self.scheduled]

    def name(self, jobs: list[Job]) -> None:
        """Say what a stop has made of these. Who says "stop" sees the robot stop, but not what it is to do later."""
        for job in jobs:
            if job in self.scheduled:
                job.needs_notice = True
                self.report(job.tasks[0], SCHEDULED, job.tasks[0].said(job.tasks[0].narrator.words.kept))
            elif job in self.held.jobs and (task := next((task for task in job.tasks if task.waits), None)):
                self.report(task, CANCELLED, task.said(task.narrator.words.held))

    def drop_held(self) -> None:
        """Let nothing be carried on."""
        self._let_go(self.held.take(lambda job: True))

    def drop_latest(self, speaker: str) -> None:
        """End the job that this speaker has just given, if it is scheduled, and say so."""
        job, given_at = self._latest or (None, 0.0)
        is_recent = self._now().elapsed - given_at <= JUST_GIVEN
        if job and job in self.scheduled and is_recent and may_be_one(job.tasks[0].speaker, speaker):
            self.end(job, CANCELLED, _dropping(job.tasks[0]))

    def drop_scheduled(self) -> None:
        """End them all, and say so."""
        for job in list(self.scheduled):
            self.end(job, CANCELLED, _dropping(job.tasks[0]))

    def note_activity(self) -> None:
        """The robot is about to do something else, which may move it."""
        self._let_go(self.held.take_relative())

    def resumable(self, with_under_way: bool) -> list[Job]:
        """The held jobs that "carry on" would take up now."""
        self._let_go(self.held.take_lapsed(self._now().elapsed))
        return [job for job in self.held.jobs if with_under_way or job not in self.held.under_way]

    def resume(self, jobs: list[Job], plan_id: str) -> None:
        """Put held jobs back: those that were under way at the head of the queue."""
        under_way = [job for job in self.held.under_way if job in jobs]
        self.queue.extendleft(reversed(under_way))
        for job in self.held.take(jobs.__contains__):
            job.plan_ids |= {plan_id}
            for task in job.tasks:
                task.started = False
            if job not in under_way:
                self.add(job)

    def _hold(self, jobs: list[Job], now: Now, were_under_way: bool) -> list[Job]:
        # Copies, since the thread that runs a job learns of its end by finding it empty.
        copies = [
            Job(job.plan_ids, tasks, needs_notice=job.needs_notice and not were_under_way)
            for job in jobs
            if (tasks := deque(task for task in job.tasks if task.step.action != RESUME))
        ]
        self.held.add(copies, now.elapsed, were_under_way)
        for job in jobs:
            self.end(job, CANCELLED)
        return copies

    def _let_go(self, held: list[Job]) -> None:
        """Somebody may be counting on a job that had a time or a `when`, so its end is said."""
        for job in held:
            if task := next((task for task in job.tasks if task.due or task.step.when), None):
                self.report(task, CANCELLED, _dropping(task))

    # The passing of time.

    def keep_time(self) -> None:
        """Note which times have come, let lapse what has waited too long, and give notice of what is about to start."""
        now = self._now()
        for job in (*self.queue, *self.scheduled, *self.held.jobs):
            for task in job.tasks:
                task.is_due(now)
        self._let_go(self.held.take_lapsed(now.elapsed))
        for job in list(self.scheduled):
            task = job.tasks[0]
            left = task.seconds_left(now)
            if job.unheard and left < -MOST_LATE:
                self.end(job, CANCELLED, f"{_dropping(task)} {task.narrator.words.missed}")
            elif 0 < left <= NOTICE and not (job.unheard or task.step.when or self.queue):
                self.give_notice(job)

    def give_notice(self, job: Job) -> None:
        """Say that the job is about to start, if it needs that and it has not just been said."""
        task, now = job.tasks[0], self._now().elapsed
        if job.needs_notice and (job.notice_at is None or now - job.notice_at > 2 * NOTICE):
            job.notice_at = now
            self.report(task, SCHEDULED, task.narrator.about(task.narrator.words.starting, replace(task.step, at="")))


def _dropping(task: Task) -> str:
    return task.said(task.narrator.words.dropped)
