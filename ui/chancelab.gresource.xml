<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/chancelab/ChanceLab">
    <file>bag-editor.ui</file>
    <file>board-chooser.ui</file>
    <file>board-page.ui</file>
    <file>board-tools.ui</file>
    <file>counts-view.ui</file>
    <file>ending-list.ui</file>
    <file>experiment-page.ui</file>
    <file>figure-numbers.ui</file>
    <file>game-view.ui</file>
    <file>help-overlay.ui</file>
    <file>mark-list.ui</file>
    <file>instructions-dialog.ui</file>
    <file>instructions.ui</file>
    <file>move-list.ui</file>
    <file>outcome-table.ui</file>
    <file>play-controls.ui</file>
    <file>predict-bar.ui</file>
    <file>puzzles-page.ui</file>
    <file>quiz-card.ui</file>
    <file>quiz-page.ui</file>
    <file>quiz-review.ui</file>
    <file>results-view.ui</file>
    <file>reveal-view.ui</file>
    <file>rules-view.ui</file>
    <file>samples-view.ui</file>
    <file>setting-field.ui</file>
    <file>stage-panel.ui</file>
    <file>throws-grid.ui</file>
    <file>throws-view.ui</file>
    <file>trace-view.ui</file>
    <file>why-view.ui</file>
    <file>window.ui</file>
    <file>style.css</file>
    <file>boards/cascade.txt</file>
    <file>boards/classic.txt</file>
    <file>boards/corner.txt</file>
    <file>boards/galton/funnel.txt</file>
    <file>boards/galton/ramp.txt</file>
    <file>boards/galton/trap.txt</file>
    <file>boards/galton/two-humps.txt</file>
    <file>boards/squeeze.txt</file>
    <file>boards/trap.txt</file>
    <file>boards/walls.txt</file>
    <file>boards/zigzag.txt</file>
    <file>labs/birthday.chancelab</file>
    <file>labs/galileo.chancelab</file>
    <file>labs/galton.chancelab</file>
    <file>labs/kerrich.chancelab</file>
    <file>labs/lazzarini.chancelab</file>
    <file>labs/mystery-die.chancelab</file>
    <file>labs/streaks.chancelab</file>
    <file>labs/two-dice.chancelab</file>
    <file>labs/weldon.chancelab</file>
  </gresource>
  <gresource prefix="/org/chancelab/ChanceLab/icons/scalable/actions">
    <file alias="lab-back-symbolic.svg">icons/lab-back-symbolic.svg</file>
    <file alias="lab-birthday-symbolic.svg">icons/lab-birthday-symbolic.svg</file>
    <file alias="lab-board-symbolic.svg">icons/lab-board-symbolic.svg</file>
    <file alias="lab-coins-symbolic.svg">icons/lab-coins-symbolic.svg</file>
    <file alias="lab-collector-symbolic.svg">icons/lab-collector-symbolic.svg</file>
    <file alias="lab-dice-symbolic.svg">icons/lab-dice-symbolic.svg</file>
    <file alias="lab-draws-symbolic.svg">icons/lab-draws-symbolic.svg</file>
    <file alias="lab-galton-symbolic.svg">icons/lab-galton-symbolic.svg</file>
    <file alias="lab-monty-hall-symbolic.svg">icons/lab-monty-hall-symbolic.svg</file>
    <file alias="lab-needles-symbolic.svg">icons/lab-needles-symbolic.svg</file>
    <file alias="lab-pin-symbolic.svg">icons/lab-pin-symbolic.svg</file>
    <file alias="lab-puzzles-symbolic.svg">icons/lab-puzzles-symbolic.svg</file>
    <file alias="lab-quiz-symbolic.svg">icons/lab-quiz-symbolic.svg</file>
    <file alias="lab-step-symbolic.svg">icons/lab-step-symbolic.svg</file>
    <file alias="lab-streaks-symbolic.svg">icons/lab-streaks-symbolic.svg</file>
    <file alias="org.chancelab.ChanceLab.svg">icons/org.chancelab.ChanceLab.svg</file>
  </gresource>
</gresources>
