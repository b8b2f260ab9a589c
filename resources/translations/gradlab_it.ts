<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it_IT">
<context>
    <name></name>
    <message>
        <source>rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every point needs a value of each feature and one target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every value must be a number between −10¹⁴⁰ and 10¹⁴⁰.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point belongs to none of the classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noisy line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line with outliers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two blobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XOR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three blobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five blobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many {things}: {amount}, and the limit is {limit}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regression: predict a number, and pay the squared error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two classes: predict a probability with the sigmoid σ, and pay the cross-entropy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to ten classes: one score each, turned into probabilities that sum to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>overflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AdaGrad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nesterov</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMSProp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no rows to fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every training point is in class “{name}”, and a classifier needs two classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logistic regression takes two classes, and there are {count} ({names}): use softmax.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows × weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” to the power {degree} leaves float64: lower the degree or change units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lecture: line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lecture: sine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lecture: four samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penguins: mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penguins: species</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iris</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenger O-rings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anscombe I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anscombe II</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anscombe III</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anscombe IV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no data set “{name}”. The data sets are: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read {path}: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of {limit} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write {path}: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a table of fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be {kind}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This field is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no field “{name}”. The fields are: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a file of the format “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer gradlab wrote this file (version {found}; this one reads up to {version}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no version {found} of this format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no point number {number}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A data set is chosen by the step&apos;s own field “data”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson A: regression, descent, overfitting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson B: logistic regression, step by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged, or is not a lesson: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson needs at least one step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must hold numbers, the same count for every point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This generator draws another kind of points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points for classification need classes, and those for regression have none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every point needs a role: 0, 1 or 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged, or is not a scene: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is neither a workbook nor text in UTF-8, UTF-16 or Windows-1252.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has more than {limit} rows, the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has more than {limit} cells, the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} opens a quotation mark that is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} cannot be read: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. The sheets are: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook is damaged or of an unknown kind: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several columns are called “{name}”: give its number instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column “{name}”. The columns are: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” cannot be both x and y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column of numbers to use as x besides “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rows are left: each lacks a value in a column that is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{value}” has more values than the table has columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no value for “{name}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” holds text, such as “{value}” on line {line}: only a classifier&apos;s y can be text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{value}” in column “{name}” is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{value}” in column “{name}” is beyond 10¹⁴⁰</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: the mark in “{value}” could separate decimals or thousands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>classes in “{name}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no rows of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not part of the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} ({value}) could be a header of column numbers or a row of data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header names {named} columns, but line {line} has {found} values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and notation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a scene, lesson or table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the cards as a picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the descent as a GIF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the run as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a NumPy script…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the points as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the cards as a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the next point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the previous point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select no point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the point&apos;s class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold out points…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock against clicks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next (in a lesson, or the descent)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous (in a lesson, or the descent)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a handout…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add this scene to my lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your points were replaced. Undo brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gradlab lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your lesson has unsaved changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The autosaved lesson cannot be read and is kept as {path}. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of training points (lecture B: m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row for each point: 1, then its powers up to the degree (lecture B: a column each)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights; w₀ is the bias (lecture B: b)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the score z = w·x, and the prediction a or ŷ made from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sigmoid 1/(1 + e⁻ᶻ); in the Data panel, the noise&apos;s standard deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one point&apos;s loss: the squared error (ŷ − y)², or the cross-entropy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(Σ ℓ + λ‖w‖²)/n, which every solver minimises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the optimum, and the least value of J</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the step size, or learning rate (lecture B: α)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the strength of the ridge penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the identity matrix with 0 for the bias, which is then not penalised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the eigenvalues of the Hessian H, steepest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the largest and the smallest of them, and the condition number L/μ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the slider in focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the button in focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$…$ is a formula in TeX, and $$…$$ one on its own line. {{J}}, {{eta}} or {{validation}} is a live figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the current scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace this step&apos;s scene with the one in the main window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the current scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no figure “{name}”. The figures are: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regression: y is a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classification: y is a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out rows with a stray word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standardise the features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The features&apos; scales are far apart, which would make descent very slow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick at least one column to predict from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points: {n}. Rows left out for a missing or unreadable value: {skipped}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose under “First row”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose under “Decimal mark”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the file, or leave out such rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rows are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file with that name and the usual ending exists. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold out points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw new points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the generator, keeping all the training points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train on all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make every point a training point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model learns from the training points, is chosen on the validation points, and is judged once on the test points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene has unsaved changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gradlab did not close properly last time. This is the scene that was open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The autosaved scene cannot be read and is kept as {path}. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenes, lessons and tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pasted table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gradlab scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autosave is not working. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale (1 is the size on screen)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>handout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step {step}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exact fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>normal equations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the fit in the foreground is found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal equations in float64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to add a point. Drag a point, or the line, to move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to spray many points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over points to remove them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move the view. The wheel zooms, and so does the card&apos;s menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class of new points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add points of class {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add points of a new class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw other points by the same rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove all the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the points as numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a table. You can also drop or paste one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{n} points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps to come within 10⁻⁶ of w*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L and μ are the largest and smallest curvature of J, the eigenvalues of its Hessian, and κ = L/μ. For a classifier L is an upper bound, so 2/L is a guarantee and not a threshold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this optimiser and its settings, to race against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the start to the current weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>batch {size}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L = {value}, a bound on the curvature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not solved yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Solved!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump to a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PageUp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put this step back as it was (R)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PageDown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the rarely used settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen, with larger text and only the sliders that matter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to step 0 (Home)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step back (←)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step on (→)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step of the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J: the mean loss over the training points, plus the penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop presenting (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flat out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 step/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{n} steps/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step {step}, epoch {epoch}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step {step} of {steps}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next click reveals the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it: press Space to play, drag η past the red mark, or click in some points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked: L unlocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong inside gradlab ({error}). Your scene is unchanged, and the log has details.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scene could not be computed. Undo goes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bowl needs two weights, and this model has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use degree 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drag to turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prediction ŷ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ŷ: probability of the point&apos;s own class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss ℓ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>click one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contours over the steepest and flattest directions; steps at the best η.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local, near w*.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose by validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>separable: no optimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>underfits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>overfits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sealed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bias²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>variance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise σ² = {noise}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dash: the classes are separable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exact fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refits: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>their mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each on fresh x and noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each on the same x with fresh noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bootstrap: the points drawn again with repeats. The spread is variance; bias cannot be known without the truth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples with no optimum are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to add points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accuracy {share}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step {step}, by the theorem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>extrapolation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>misclassified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step (log scale)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computed from the theorem, not by stepping. Drag the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>÷ 1000 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>× 1000 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} = {formula}; by finite difference, {measured}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>w and b: class “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>point {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points, class by class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P(own label)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars for {shown} of the {all} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J − J*, log scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>predicted: × {factor} a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>predicted (local): × {factor} a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shallow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>× (1 − ηλᵢ) a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local: from the Hessian at w*, so true only near it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fixed factor holds only for plain descent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix is singular: w* is the solution of least norm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X and w are scaled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error splits into bias², variance and noise for the squared error. A classifier&apos;s variance shows in its refits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the fan of refits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variance of bootstrap refits. Without the true function, bias and noise cannot be told apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimated from refits on fresh x and noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact for these x; measured on refits to fresh noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no class “{name}”. The classes are: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{value}” is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first {shown} of {all} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>actual {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perfect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean squared error {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>actual ↓  predicted →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all possible Xw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle of r to Xw: {angle}°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At w*, Xᵀr equals λ{matrix}w = {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height drawn × {factor}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the {rank} dimensions of Xw, the floor keeps the constant and y&apos;s shadow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps to 10⁻⁶</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>final J</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin a run, then change η or the optimiser to race against it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step size η</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>factor a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best {eta}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diverges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best: (κ−1)/(κ+1) = {rate}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local: L and μ are those of the Hessian at w*.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>towards w*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>along the path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steepest direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>second steepest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flattest direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scaled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>through w*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>through a point on the path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice of {size} dimensions {through}; the path is projected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact for these two modes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classes are separable, so there is no optimum to measure from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add ridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This holds for the squared error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the linear model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is about classes and their probabilities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use gradient descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This theorem is about plain gradient descent on all the points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover the test set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal the test set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test set: never looked at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>looks at the test set: {n}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>z: log-odds of the point&apos;s own class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held at the selected point: {values}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held at the mean: {values}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>probability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>computing {done} of {total}…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ridge λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scaled weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step {step} → {next}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>∇J from this step&apos;s batch of {size}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weights as descent sees them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>w, step {step}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drag the start ○</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(local)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>curvature in the slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each point&apos;s share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>their sum, −η∇J</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the penalty&apos;s share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines for the first {shown} of {all} weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose what this card shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the axes to the contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options, zoom and export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarge this card, or put it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy this card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export this card…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What do you predict?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no fit to show yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data and fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bowl in 3-D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights against step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted against actual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal equations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error along each eigenvector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate against η</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditioning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race of the runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The far future</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error against degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error against λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fan of refits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias and variance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights against λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights as bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss of one point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computation graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overfitting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This challenge does not allow changing: {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This challenge does not allow adding or removing points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points that this challenge lets you move: {moves}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{label} must be a whole number from {low} to {high}, not {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{label} must be a number from {low} to {high}, not {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{label} must be one of {options}, not {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{label} must be true or false, not {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{label} must be a list of {least} to {most} values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>n: how many training points to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise σ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>σ: the standard deviation of the noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed always draws the same points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest power of x that the model may use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ridge λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>λ (lambda): J pays λ‖w‖²/n for large weights. The left end is exactly 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penalise the bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether λ also shrinks w₀, the constant term.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw: X as it is. Standard: each column to mean 0, deviation 1. Whitened: also uncorrelated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whitened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step size η</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>η (eta): each step moves w by η times the gradient. On a mark, η follows the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inertia β</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>β (beta): how much of the past gradients is carried on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory ρ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ρ (rho): how slowly past squared gradients are forgotten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory β₂</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>β₂: how slowly past squared gradients are forgotten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many points each step looks at. The right end is all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed of the order in which mini-batches are dealt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most steps that a run takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Residuals as bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Residuals as squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No residuals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the true function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the exact fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plane that suits the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two steepest directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steepest and the flattest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plane of the path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the eigen-axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the predicted slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show each point&apos;s share of the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J − J* and ‖w − w*‖, log scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the whole batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lecture&apos;s rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw fresh x too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power of ten of the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{headline}: {sentence}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinned runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no setting called “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These points did not come from a generator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The validation and test shares must leave some points for training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start must be a list of weights for each output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click in the data plot to add some, or choose a data set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick another class in the Data panel, and click some points in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use softmax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be fitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With fewer points ({n}) than weights ({p}), many fits tie: the exact one shown has least norm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns of X are dependent, so the bowl is a trough: the exact fit shown has least norm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class {names} has no training points and is left out until it gets one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set η to 1/L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set η to {eta}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start is so far out that the numbers overflow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overflows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>η = {eta} is above {limit}, so each step overshoots by more than the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>η = {eta} is too large here: the steps overshoot and J grows without bound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diverges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step sees only a few points, so w keeps jittering near w*; a smaller η jitters less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jitters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>η is exactly {limit}: each step crosses the valley and lands as high, for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>η = {eta} is past the guarantee {limit}, and J keeps going up and down without settling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{optimiser} with η = {eta} keeps stepping over the minimum and does not settle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oscillates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the optimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start is already within {tolerance} of w*.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{optimiser} with η = {eta} gets within {tolerance} of w* at step {steps}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>η = {eta} is not below {limit}, but this start has no error along the steep direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>η = {eta} is past the guarantee {limit}, yet gets within {tolerance} of w* at step {steps}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>η = {eta} is below {limit}; it zigzags, as η &gt; 1/L, to within {tolerance} of w* at step {steps}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>η = {eta} is below {limit}, so it gets within {tolerance} of w* at step {steps}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>w is within {distance} of w*, which is as close as float64 gets with weights this large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Descending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking the steps…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{optimiser} with η = {eta} is still {distance} from w* after {steps} steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not there yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With η = {eta} it should get within {tolerance} of w* at about step {needed}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>η = {eta} is far below {limit}, so getting within {tolerance} of w* would take {needed} steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>η = {eta} is so near {limit} that the zigzag would take {needed} steps to die down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The valley is so flat that getting within {tolerance} of w* would take about {needed} steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whiten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classes are separable: larger weights always lower J, so the weights grow for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some points are separable from another class, so the weights grow for ever to fit them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No finite optimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The minimum of J, solved directly, has training error {training}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error is {training} on the training points but {validation} on new ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overfits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error is {training} on the training points and {validation} on new ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the exact fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With κ = {kappa}, XᵀX is singular in float64 and the normal equations give no answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Singular matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With κ = {kappa}, float64&apos;s 16 digits are enough and the normal equations give the true fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving with XᵀX loses as many digits as κ = {kappa} has, and float64 holds 16: it gives error {printed} where the true fit has {true}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounding error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shuffle {seed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights have overflowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>oscillates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
