"""One life of a random student, who does homework in two windows and then quits or is killed."""

import json
import os
import random
import signal
import sys
from pathlib import Path
from unittest.mock import patch

from PySide6.QtTest import QTest

from gradlab.files.homework import homework_from_bytes
from gradlab.gui.app import open_windows, reporting_faults
from gradlab.gui.application import application, collecting_on_gui_thread
from gradlab.gui.dialogs import questions
from gradlab.gui.documents.answer_store import ANSWER, SOLUTION, AnswerStore
from gradlab.gui.home import logging_in
from gradlab.gui.state.preferences import Preferences
from tests.endurance.keeper import BURST, Mood
from tests.endurance.ledger import Ledger
from tests.endurance.life import counting_faults, run_life
from tests.endurance.random_user import RandomUser
from tests.gui.asking import Answer
from tests.homework import EDITIONS, written

TITLES = "Why", "How", "Hurry up"
# In place of a word, among what is owed for a task.
SOLVED = "solved"


def assert_has(owed, title, answer, is_solved, where):
    found = {*answer.split(), *([SOLVED] if is_solved else [])}
    assert not (lost := set(owed[title]) - found), f"{where} has lost {lost} of “{title}”"


class Student(RandomUser):
    """`owed` has the words typed for each task, by its title."""

    def __init__(self, window, seed, folder, owed):
        super().__init__(window, seed)
        self.folder, self.owed = folder, owed
        # These would leave the homework.
        del self.actions[self.open_a_lesson], self.actions[self.make_a_guess]
        self.actions |= {self.write_a_word: 30, self.try_a_rate: 10, self.open_an_edition: 6, self.hand_in: 4}
        window.showNormal()
        self.wait_until(lambda: self.frame)

    def open_an_edition(self):
        self.window.opening.open(self.folder / f"{self.random.choice(list(EDITIONS))}.gradlesson")
        self.wait_until(lambda: not self.session.file_jobs.running)

    def _turn_to(self, title):
        self.window.presenter.leave()
        if not self.window.player.lesson:
            self.open_an_edition()
        player = self.window.player
        player.go_to([step.title["en"] for step in player.lesson.steps].index(title))
        return player

    def write_a_word(self):
        self._turn_to(title := self.random.choice(TITLES))
        field = self.window.stage.lesson.answer
        field.moveCursor(field.textCursor().MoveOperation.End)
        word = f"w{self.random.getrandbits(24):x}"
        QTest.keyClicks(field, f" {word} ")
        self.owed[title].append(word)

    def try_a_rate(self):
        player = self._turn_to("Hurry up")
        player.restore()
        self.session.edit({"descent.eta": self.random.choice([0.02, 0.3, 0.3, 0.3, 0.7])})
        self.settle()
        if player.solved:
            self.owed["Hurry up"].append(SOLVED)

    def hand_in(self):
        """Only this window has been used since the others came to rest."""
        self._turn_to("Why")
        path = self.folder / "handed.gradanswers"
        with patch.object(questions, "ask_path", lambda *arguments: path):
            assert self.window.opening.coursework.hand_in()
        for entry in homework_from_bytes(path.read_bytes()).entries:
            if (title := entry.title["en"]) in TITLES:
                solved = entry.attempt and self.window.player.progress.is_solved_by(
                    self._place(title), entry.attempt
                )
                assert_has(self.owed, title, entry.answer, solved, "the file that was handed in")

    def _place(self, title):
        return [step.title["en"] for step in self.window.player.lesson.steps].index(title)

    def act(self):
        (action,) = self.random.choices(list(self.actions), list(self.actions.values()))
        self.window.setFocus()
        action()
        self.breathe()


def check_the_disk(folder, owed, lesson):
    stored = AnswerStore(folder / "home" / "answers", lesson).exchange({}, {}).arrived
    for index, step in enumerate(lesson.steps):
        if (title := step.title["en"]) in TITLES:
            assert_has(
                owed, title, stored.get((index, ANSWER), ""), stored.get((index, SOLUTION)), "the disk"
            )


def study(folder, seed, bursts, ending):
    app, ledger, chance = application(), Ledger(folder), random.Random(seed)
    counting_faults(ledger)
    patch.object(questions, "ask_name", lambda *arguments: "A student").start()
    (mood := Mood()).answer = Answer.Discard
    paths = [written(folder, name) for name in EDITIONS]
    notes = folder / "owed.json"
    owed = json.loads(notes.read_text()) if notes.exists() else {title: [] for title in TITLES}
    windows, students = [], []

    def start():
        for window in open_windows(Preferences(folder / "home"), None, chance.choice(paths)):
            windows.append(window)
            students.append(Student(window, chance.getrandbits(32), folder, owed))

    def come_to_rest():
        for student in students:
            student.wait_for_answers()
        check_the_disk(folder, owed, chance.choice(list(EDITIONS.values())))

    with collecting_on_gui_thread(app), logging_in(folder / "home"), reporting_faults(windows):
        for _ in range(5 * bursts):
            while len(students) < 2:
                start()
            come_to_rest()
            student = chance.choice(students)
            # Half the time the window gets its keys before it has heard of the other's work.
            if chance.random() < 0.5:
                student.window.activateWindow()
            for _ in range(BURST // 5):
                student.act()
                ledger.count("actions")
            if chance.random() < 0.15:
                closed = students.pop(chance.randrange(len(students)))
                assert closed.window.close()
                closed.window.deleteLater()
                windows.remove(closed.window)
                ledger.count("windows closed")
        for student in students:
            student.wait_for_autosave() if ending == "kill" else student.window.close()
        ledger.count(ending + "s")
        ledger.owed = {word for words in owed.values() for word in words}
        ledger.write()
        notes.write_text(json.dumps(owed))
        if ending == "kill":
            os.kill(os.getpid(), signal.SIGKILL)
    mood.stop()


if __name__ == "__main__":
    run_life(study, Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]), sys.argv[4])
