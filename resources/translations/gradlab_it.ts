<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it_IT">
<context>
    <name></name>
    <message>
        <source>rows</source>
        <translation>righe</translation>
    </message>
    <message>
        <source>features</source>
        <translation>variabili</translation>
    </message>
    <message>
        <source>No rows are left: each lacks a value in a column that is used. Line {line}: {reason}.</source>
        <translation>Non resta nessuna riga: a ciascuna manca un valore in una colonna usata. Riga {line}: {reason}.</translation>
    </message>
    <message>
        <source>“{name}” has no values.</source>
        <translation>“{name}” non ha valori.</translation>
    </message>
    <message>
        <source>“{name}” holds text, such as “{value}” on line {line}, and a regression predicts numbers.</source>
        <translation>“{name}” contiene testo, come “{value}” alla riga {line}, e una regressione prevede numeri.</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>classi</translation>
    </message>
    <message>
        <source>Every point needs a value of each feature and one target.</source>
        <translation>Ogni punto deve avere un valore per ogni variabile e un valore da prevedere.</translation>
    </message>
    <message>
        <source>Every value must be a number between −10¹⁴⁰ and 10¹⁴⁰.</source>
        <translation>Ogni valore deve essere un numero tra −10¹⁴⁰ e 10¹⁴⁰.</translation>
    </message>
    <message>
        <source>A point belongs to none of the classes.</source>
        <translation>Un punto non appartiene a nessuna classe.</translation>
    </message>
    <message>
        <source>Noisy line</source>
        <translation>Retta con rumore</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Seno</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>Parabola</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>Download the lesson for the app</source>
        <translation>Scarica la lezione per l&apos;app</translation>
    </message>
    <message>
        <source>You solve this challenge in the gradlab app, because the pictures here cannot be changed.</source>
        <translation>Questa sfida si risolve nell&apos;app gradlab, perché qui le figure non si possono modificare.</translation>
    </message>
    <message>
        <source>You can mark your guess only in the gradlab app. Here, make it in your head.</source>
        <translation>Puoi segnare la tua stima solo nell&apos;app gradlab. Qui falla a mente.</translation>
    </message>
    <message>
        <source>You write your answer in the gradlab app.</source>
        <translation>La risposta si scrive nell&apos;app gradlab.</translation>
    </message>
    <message>
        <source>The sliders and other controls of this slide are only in the gradlab app.</source>
        <translation>I cursori e gli altri comandi di questa diapositiva sono solo nell&apos;app gradlab.</translation>
    </message>
    <message>
        <source>To drag points or change settings, open this lesson in the gradlab app.</source>
        <translation>Per trascinare i punti o cambiare le impostazioni, apri la lezione nell&apos;app gradlab.</translation>
    </message>
    <message>
        <source>Step function</source>
        <translation>Gradino</translation>
    </message>
    <message>
        <source>Line with outliers</source>
        <translation>Retta con valori anomali</translation>
    </message>
    <message>
        <source>Few features matter</source>
        <translation>Poche variabili contano</translation>
    </message>
    <message>
        <source>Type a function…</source>
        <translation>Scrivi una funzione…</translation>
    </message>
    <message>
        <source>Overlapping</source>
        <translation>Sovrapposte</translation>
    </message>
    <message>
        <source>Two blobs</source>
        <translation>Due nuvole</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Cerchi</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>XOR means “exclusive or”. A point is in the second class if just one of its coordinates is positive, apart from noise. No straight line separates the classes.</source>
        <translation>XOR significa «o esclusivo». A meno del rumore, un punto è nella seconda classe se una sola delle sue coordinate è positiva. Nessuna retta separa le classi.</translation>
    </message>
    <message>
        <source>One feature</source>
        <translation>Una variabile</translation>
    </message>
    <message>
        <source>A rare class</source>
        <translation>Una classe rara</translation>
    </message>
    <message>
        <source>Type a boundary…</source>
        <translation>Scrivi una frontiera…</translation>
    </message>
    <message>
        <source>Three blobs</source>
        <translation>Tre nuvole</translation>
    </message>
    <message>
        <source>Five blobs</source>
        <translation>Cinque nuvole</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Spirale</translation>
    </message>
    <message>
        <source>Too many {things}: {amount}, and the limit is {limit}.</source>
        <translation>Il numero di {things} è {amount}, ma il limite è {limit}.</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineare</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Logistica</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>soluzione</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>risposta</translation>
    </message>
    <message>
        <source>click {number}</source>
        <translation>clic {number}</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Diapositive</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Testo</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Obiettivo</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Anteprima</translation>
    </message>
    <message>
        <source>Add click</source>
        <translation>+&#xa0;Clic</translation>
    </message>
    <message>
        <source>Add slide</source>
        <translation>+ Diapositiva</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Capitolo</translation>
    </message>
    <message>
        <source>A new slide from the scene in view</source>
        <translation>Una nuova diapositiva dalla scena visibile</translation>
    </message>
    <message>
        <source>Add a click to this slide, which repeats what you have just changed or played</source>
        <translation>Aggiungi a questa diapositiva un clic, che ripete ciò che hai appena cambiato o riprodotto</translation>
    </message>
    <message>
        <source>Record the chosen slide or click again, from the scene in view</source>
        <translation>Registra di nuovo la diapositiva o il clic scelto, dalla scena visibile</translation>
    </message>
    <message>
        <source>Retake</source>
        <translation>Registra</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Sposta su</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Sposta giù</translation>
    </message>
    <message>
        <source>Back to my own scene</source>
        <translation>Torna alla mia scena</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Inserisci</translation>
    </message>
    <message>
        <source>A formula, a list or a live figure</source>
        <translation>Una formula, un elenco o un valore aggiornato</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formula</translation>
    </message>
    <message>
        <source>Every term of the formula is 0 at all the training points, so no weight changes the fit.</source>
        <translation>Tutti i termini della formula valgono 0 in ogni punto di addestramento, quindi nessun peso cambia il modello.</translation>
    </message>
    <message>
        <source>Formula on its own line</source>
        <translation>Formula su una riga a sé</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Grassetto</translation>
    </message>
    <message>
        <source>words</source>
        <translation>parole</translation>
    </message>
    <message>
        <source>Next line of a derivation</source>
        <translation>Passaggio successivo di un calcolo</translation>
    </message>
    <message>
        <source>Words in the colour of a mark</source>
        <translation>Parole colorate come nel grafico</translation>
    </message>
    <message>
        <source>Symbol in the colour of a mark</source>
        <translation>Simbolo colorato come nel grafico</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Corsivo</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Elenco</translation>
    </message>
    <message>
        <source>Live figure</source>
        <translation>Valore aggiornato</translation>
    </message>
    <message>
        <source>Close the editor. The draft is kept</source>
        <translation>Chiudi l&apos;editor. La bozza resta</translation>
    </message>
    <message>
        <source>Set up a scene and its cards, then press Add slide.</source>
        <translation>Prepara una scena con i suoi riquadri, poi premi «+ Diapositiva».</translation>
    </message>
    <message>
        <source>Click a slide to go on editing.</source>
        <translation>Fai clic su una diapositiva per continuare a modificarla.</translation>
    </message>
    <message>
        <source>The cards show changes that are not in the lesson. Add click, Add slide or Retake records them.</source>
        <translation>I riquadri mostrano modifiche che non sono nella lezione. Per registrarle: + Clic, + Diapositiva o Registra.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvata</translation>
    </message>
    <message>
        <source>(no title)</source>
        <translation>(senza titolo)</translation>
    </message>
    <message>
        <source>Such as x·sin 3x, or for classes x2 &gt; x1². Enter draws the points.</source>
        <translation>Per esempio x·sin 3x, o per le classi x2 &gt; x1². Invio genera i punti.</translation>
    </message>
    <message>
        <source>Least x</source>
        <translation>x minima</translation>
    </message>
    <message>
        <source>Greatest x</source>
        <translation>x massima</translation>
    </message>
    <message>
        <source>x from</source>
        <translation>x da</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>Read as {formula}</source>
        <translation>Letta come {formula}</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Intervallo</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>overflow</source>
        <translation>fuori scala</translation>
    </message>
    <message>
        <source>AdaGrad</source>
        <translation>AdaGrad</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>Discesa del gradiente</translation>
    </message>
    <message>
        <source>Stochastic descent</source>
        <translation>Discesa stocastica</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momento</translation>
    </message>
    <message>
        <source>Nesterov</source>
        <translation>Nesterov</translation>
    </message>
    <message>
        <source>Newton</source>
        <translation>Newton</translation>
    </message>
    <message>
        <source>RMSProp</source>
        <translation>RMSProp</translation>
    </message>
    <message>
        <source>Every training point is in class “{name}”, and a classifier needs two classes.</source>
        <translation>Tutti i punti di addestramento sono della classe “{name}”, e a un classificatore servono due classi.</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>pesi</translation>
    </message>
    <message>
        <source>rows × weights</source>
        <translation>righe × pesi</translation>
    </message>
    <message>
        <source>There are no points to fit.</source>
        <translation>Non ci sono punti a cui adattare il modello.</translation>
    </message>
    <message>
        <source>Use the softmax model.</source>
        <translation>Usa il modello softmax.</translation>
    </message>
    <message>
        <source>If they are measurements use the linear model, and if classes, softmax.</source>
        <translation>Se sono misure usa il modello lineare; se sono classi, softmax.</translation>
    </message>
    <message>
        <source>Logistic regression takes two classes, and “{target}” has {count} values ({names}).</source>
        <translation>La regressione logistica ammette due classi, e “{target}” ha {count} valori ({names}).</translation>
    </message>
    <message>
        <source>“{name}” must be one of two classes, and those of “{target}” are: {names}.</source>
        <translation>“{name}” deve essere una di due classi, e quelle di “{target}” sono: {names}.</translation>
    </message>
    <message>
        <source>“{name}” cannot be a class: a regression has none.</source>
        <translation>“{name}” non può essere una classe: una regressione non ne ha.</translation>
    </message>
    <message>
        <source>“{name}” has a single value in the rows that are used: leave it out.</source>
        <translation>“{name}” ha un solo valore nelle righe usate: lasciala fuori.</translation>
    </message>
    <message>
        <source>“{name}” is different in every row, so it names the rows and is no category.</source>
        <translation>“{name}” è diverso in ogni riga: dà il nome alle righe e non è una categoria.</translation>
    </message>
    <message>
        <source>“{name}” has {levels} different values, and a category can have up to {most}.</source>
        <translation>“{name}” ha {levels} valori diversi, e una categoria può averne fino a {most}.</translation>
    </message>
    <message>
        <source>“{value}” is not among the values of “{name}”: {levels}.</source>
        <translation>“{value}” non è tra i valori di “{name}”: {levels}.</translation>
    </message>
    <message>
        <source>Every point needs one of the values of “{name}”.</source>
        <translation>Ogni punto deve avere uno dei valori di “{name}”.</translation>
    </message>
    <message>
        <source>“{name}” has no value at index {row}: drop such rows, or fill them with a number or a name.</source>
        <translation>“{name}” non ha un valore all&apos;indice {row}: togli queste righe, o riempile con un numero o un nome.</translation>
    </message>
    <message>
        <source>“{name}” must be one column, all numbers, all dates or all text.</source>
        <translation>“{name}” deve essere una sola colonna, tutta di numeri, di date o di testo.</translation>
    </message>
    <message>
        <source>The durations in “{name}” need a unit of fixed length, such as days or seconds.</source>
        <translation>Le durate in “{name}” richiedono un&apos;unità di lunghezza fissa, come i giorni o i secondi.</translation>
    </message>
    <message>
        <source>“{name}” must hold what it held for the fit: numbers, dates, durations or a category.</source>
        <translation>“{name}” deve contenere ciò che conteneva nell&apos;addestramento: numeri, date, durate o una categoria.</translation>
    </message>
    <message>
        <source>The term “{name}” is undefined, or too large, at a training point.</source>
        <translation>Il termine “{name}” non è definito, o è troppo grande, in un punto di addestramento.</translation>
    </message>
    <message>
        <source>Waves need one feature, and these points have {count}. Use powers instead.</source>
        <translation>Le onde richiedono una sola variabile, e questi punti ne hanno {count}. Usa invece le potenze.</translation>
    </message>
    <message>
        <source>“{name}” to the power {degree} leaves float64: lower the degree or change units.</source>
        <translation>“{name}” elevato a {degree} esce da float64: abbassa il grado o cambia unità.</translation>
    </message>
    <message>
        <source>Cross-validation needs from 2 folds to one for each training point, here {points}, not {folds}.</source>
        <translation>La validazione incrociata richiede da 2 parti a una per punto di addestramento, qui {points}, non {folds}.</translation>
    </message>
    <message>
        <source>The formula has a mistake at character {place}, “{found}”.</source>
        <translation>La formula ha un errore al carattere {place}, «{found}».</translation>
    </message>
    <message>
        <source>The formula stops too soon: something is missing at its end.</source>
        <translation>La formula si interrompe: manca qualcosa alla fine.</translation>
    </message>
    <message>
        <source>A function can use only x, and at character {place} this has “{found}”.</source>
        <translation>Una funzione può usare solo x, e al carattere {place} c&apos;è «{found}».</translation>
    </message>
    <message>
        <source>A function needs no =, &lt; or &gt;, and this has one at character {place}.</source>
        <translation>Una funzione non vuole =, &lt; o &gt;, e qui ce n&apos;è uno al carattere {place}.</translation>
    </message>
    <message>
        <source>A function&apos;s name runs into what follows at character {place}, “{found}”. Put the argument in brackets, as in sin(3x) or log10(x), and write a power as sin^2(x).</source>
        <translation>Al carattere {place}, “{found}”, il nome di una funzione è attaccato a ciò che segue. Metti l&apos;argomento tra parentesi, come in sin(3x) o log10(x), e scrivi una potenza come sin^2(x).</translation>
    </message>
    <message>
        <source>The formula can be read in two ways at character {place}, “{found}”. Add brackets to show where the argument, exponent or divisor before it ends.</source>
        <translation>Al carattere {place}, “{found}”, la formula si può leggere in due modi. Aggiungi le parentesi per indicare dove finisce l&apos;argomento, l&apos;esponente o il divisore che precede.</translation>
    </message>
    <message>
        <source>The number at character {place}, “{found}”, needs an operation before it, such as * or ^.</source>
        <translation>Prima del numero al carattere {place}, “{found}”, serve un&apos;operazione, come * o ^.</translation>
    </message>
    <message>
        <source>The comma in “{found}” at character {place} is unclear. Write decimals with a point and thousands with no mark, and give a function one argument.</source>
        <translation>La virgola in “{found}”, al carattere {place}, è ambigua. Scrivi i decimali con il punto e le migliaia senza separatore, e dai a ogni funzione un solo argomento.</translation>
    </message>
    <message>
        <source>The power at character {place}, “{found}”, must be a whole number without a sign. Write any other power after the argument, as in sin(x)^-1 for 1/sin(x).</source>
        <translation>L&apos;esponente al carattere {place}, “{found}”, deve essere un intero senza segno. Scrivi ogni altro esponente dopo l&apos;argomento, come sin(x)^-1 per 1/sin(x).</translation>
    </message>
    <message>
        <source>A boundary needs &lt;, &gt; or =, as in x2 &gt; sin(x1).</source>
        <translation>Una frontiera richiede &lt;, &gt; o =, come in x2 &gt; sin(x1).</translation>
    </message>
    <message>
        <source>The formula is too long: it must end before character {place}.</source>
        <translation>La formula è troppo lunga: deve finire prima del carattere {place}.</translation>
    </message>
    <message>
        <source>The formula has too many operations inside one another. Write a simpler one.</source>
        <translation>La formula ha troppe operazioni una dentro l&apos;altra. Scrivine una più semplice.</translation>
    </message>
    <message>
        <source>The number at character {place}, “{found}”, is too large.</source>
        <translation>Il numero al carattere {place}, «{found}», è troppo grande.</translation>
    </message>
    <message>
        <source>The formula has no weight to fit. Write weights as w0, w1, …, as in w0 + w1 x.</source>
        <translation>La formula non ha pesi da stimare. I pesi si scrivono w0, w1, …, come in w0 + w1 x.</translation>
    </message>
    <message>
        <source>A formula that is not linear in its weights can have up to {most} of them.</source>
        <translation>Una formula non lineare nei pesi può averne al massimo {most}.</translation>
    </message>
    <message>
        <source>A model can use only x and weights, and at character {place} this has “{found}”.</source>
        <translation>Un modello può usare solo x e i pesi, ma al carattere {place} c&apos;è «{found}».</translation>
    </message>
    <message>
        <source>The formula uses “{name}”, but in these points the only feature is x.</source>
        <translation>La formula usa «{name}», ma in questi punti l&apos;unica variabile è x.</translation>
    </message>
    <message>
        <source>The formula uses “{name}”, but in these points the features are x1 to x{features}.</source>
        <translation>La formula usa «{name}», ma in questi punti le variabili vanno da x1 a x{features}.</translation>
    </message>
    <message>
        <source>A formula does not use the names of columns. Write {x} in place of “{word}”.</source>
        <translation>In una formula non si usano i nomi delle colonne. Scrivi {x} al posto di «{word}».</translation>
    </message>
    <message>
        <source>“{word}” (character {place}) is not a known function, such as exp, ln, sqrt or sin.</source>
        <translation>«{word}» (carattere {place}) non è una funzione nota, come exp, ln, sqrt o sin.</translation>
    </message>
    <message>
        <source>“{word}” (character {place}) means nothing in a formula. Write the weights as w0, w1, … and use {x} for the data, as in w0 exp(w1 {first}).</source>
        <translation>«{word}» (carattere {place}) non ha significato in una formula. Scrivi i pesi come w0, w1, … e usa {x} per i dati, come in w0 exp(w1 {first}).</translation>
    </message>
    <message>
        <source>The formula is undefined, or too large, at the point with {point}.</source>
        <translation>La formula non è definita, o è troppo grande, nel punto con {point}.</translation>
    </message>
    <message>
        <source>“{formula}” has no value at x = {place}, or one too large. Change it, or its range.</source>
        <translation>«{formula}» non ha valore in x = {place}, o ne ha uno troppo grande. Cambia la formula o l&apos;intervallo.</translation>
    </message>
    <message>
        <source>The range must end above where it begins.</source>
        <translation>L&apos;intervallo deve finire dopo il punto in cui inizia.</translation>
    </message>
    <message>
        <source>Only a typed function or boundary takes a formula.</source>
        <translation>Solo una funzione o una frontiera scritta da te accetta una formula.</translation>
    </message>
    <message>
        <source>This fit&apos;s numbers are too large to keep, so it cannot be frozen.</source>
        <translation>I numeri di questo adattamento sono troppo grandi: non si può congelare.</translation>
    </message>
    <message>
        <source>Lesson A: line</source>
        <translation>Lezione A: retta</translation>
    </message>
    <message>
        <source>Lesson A: sine</source>
        <translation>Lezione A: seno</translation>
    </message>
    <message>
        <source>Lesson B: four samples</source>
        <translation>Lezione B: quattro esempi</translation>
    </message>
    <message>
        <source>Penguins: mass from flipper</source>
        <translation>Pinguini: massa dalla pinna</translation>
    </message>
    <message>
        <source>Penguins: mass from flipper and bill</source>
        <translation>Pinguini: massa da ala e becco</translation>
    </message>
    <message>
        <source>Penguins: mass</source>
        <translation>Pinguini: massa</translation>
    </message>
    <message>
        <source>Penguins: species</source>
        <translation>Pinguini: specie</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>Iris</translation>
    </message>
    <message>
        <source>Challenger O-rings</source>
        <translation>O-ring del Challenger</translation>
    </message>
    <message>
        <source>Anscombe I</source>
        <translation>Anscombe I</translation>
    </message>
    <message>
        <source>Anscombe II</source>
        <translation>Anscombe II</translation>
    </message>
    <message>
        <source>Anscombe III</source>
        <translation>Anscombe III</translation>
    </message>
    <message>
        <source>Anscombe IV</source>
        <translation>Anscombe IV</translation>
    </message>
    <message>
        <source>There is no data set “{name}”. The data sets are: {names}.</source>
        <translation>Non c&apos;è un insieme di dati “{name}”. Gli insiemi sono: {names}.</translation>
    </message>
    <message>
        <source>Cannot read {path}: {cause}.</source>
        <translation>Impossibile leggere {path}: {cause}.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {limit} MB.</source>
        <translation>Il file supera il limite di {limit} MB.</translation>
    </message>
    <message>
        <source>Cannot write {path}: it is read-only.</source>
        <translation>Impossibile scrivere {path}: è in sola lettura.</translation>
    </message>
    <message>
        <source>Cannot write {path}: {cause}.</source>
        <translation>Impossibile scrivere {path}: {cause}.</translation>
    </message>
    <message>
        <source>If it is open in another program, such as Excel, close it there first.</source>
        <translation>Se è aperto in un altro programma, come Excel, prima chiudilo lì.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>un testo</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>un elenco</translation>
    </message>
    <message>
        <source>a table of fields</source>
        <translation>una tabella di campi</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un numero intero</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>vero o falso</translation>
    </message>
    <message>
        <source>This must be {kind}.</source>
        <translation>Qui serve {kind}.</translation>
    </message>
    <message>
        <source>This field is missing.</source>
        <translation>Questo campo manca.</translation>
    </message>
    <message>
        <source>There is no field “{name}”. The fields are: {names}.</source>
        <translation>Non c&apos;è un campo “{name}”. I campi sono: {names}.</translation>
    </message>
    <message>
        <source>This is not a file of the format “{name}”.</source>
        <translation>Questo non è un file nel formato “{name}”.</translation>
    </message>
    <message>
        <source>A newer gradlab wrote this file (version {found}; this one reads up to {version}).</source>
        <translation>Il file è stato scritto da un gradlab più recente (versione {found}; questo legge fino alla {version}).</translation>
    </message>
    <message>
        <source>There is no version {found} of this format.</source>
        <translation>Non esiste la versione {found} di questo formato.</translation>
    </message>
    <message>
        <source>There is no point number {number}.</source>
        <translation>Non c&apos;è un punto numero {number}.</translation>
    </message>
    <message>
        <source>A data set is chosen by the slide&apos;s own field “data”.</source>
        <translation>L&apos;insieme di dati si sceglie con il campo “data” della diapositiva.</translation>
    </message>
    <message>
        <source>Lesson A: regression, descent, overfitting</source>
        <translation>Lezione A: regressione, discesa, sovradattamento</translation>
    </message>
    <message>
        <source>Lesson B: logistic regression, step by step</source>
        <translation>Lezione B: regressione logistica, passo per passo</translation>
    </message>
    <message>
        <source>Lesson C: from one neuron to a network</source>
        <translation>Lezione C: da un neurone a una rete</translation>
    </message>
    <message>
        <source>Lesson D: what students ask</source>
        <translation>Lezione D: che cosa chiedono gli studenti</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Sfide</translation>
    </message>
    <message>
        <source>A goal needs a condition, and each condition needs at_least or at_most.</source>
        <translation>Un obiettivo richiede una condizione, e ogni condizione richiede at_least o at_most.</translation>
    </message>
    <message>
        <source>A lesson needs at least one slide.</source>
        <translation>Una lezione deve avere almeno una diapositiva.</translation>
    </message>
    <message>
        <source>Slide {number}</source>
        <translation>Diapositiva {number}</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>caratteri</translation>
    </message>
    <message>
        <source>The file is damaged, or holds no answers: {cause}</source>
        <translation>Il file è danneggiato, o non contiene risposte: {cause}</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>diapositive</translation>
    </message>
    <message>
        <source>The file is damaged, or is not a lesson: {cause}</source>
        <translation>Il file è danneggiato, o non è una lezione: {cause}</translation>
    </message>
    <message>
        <source>Step {number}</source>
        <translation>Tappa {number}</translation>
    </message>
    <message>
        <source>This must hold numbers, the same count for every point.</source>
        <translation>Qui servono numeri, in egual quantità per ogni punto.</translation>
    </message>
    <message>
        <source>This generator draws another kind of points.</source>
        <translation>Questo generatore produce punti di un altro tipo.</translation>
    </message>
    <message>
        <source>“{name}” is neither a category nor a date among the features.</source>
        <translation>“{name}” non è né una categoria né una data tra le variabili.</translation>
    </message>
    <message>
        <source>Points for classification need classes, and those for regression have none.</source>
        <translation>I punti per la classificazione devono avere classi, quelli per la regressione no.</translation>
    </message>
    <message>
        <source>Every point needs a role: 0, 1 or 2.</source>
        <translation>Ogni punto deve avere un ruolo: 0, 1 o 2.</translation>
    </message>
    <message>
        <source>The file is damaged, or is not a scene: {cause}</source>
        <translation>Il file è danneggiato, o non è una scena: {cause}</translation>
    </message>
    <message>
        <source>This is neither a workbook nor text in UTF-8, UTF-16 or Windows-1252.</source>
        <translation>Non è né una cartella di lavoro né un testo in UTF-8, UTF-16 o Windows-1252.</translation>
    </message>
    <message>
        <source>The table has more than {limit} rows, the limit.</source>
        <translation>La tabella supera il limite di {limit} righe.</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>celle</translation>
    </message>
    <message>
        <source>The file has more than {limit} lines, blank ones included.</source>
        <translation>Il file ha più di {limit} righe, comprese quelle vuote.</translation>
    </message>
    <message>
        <source>Line {line} opens a quotation mark that is not closed.</source>
        <translation>La riga {line} apre virgolette che non vengono chiuse.</translation>
    </message>
    <message>
        <source>Line {line} cannot be read: {cause}.</source>
        <translation>La riga {line} non si può leggere: {cause}.</translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. The sheets are: {names}.</source>
        <translation>Non c&apos;è un foglio “{name}”. I fogli sono: {names}.</translation>
    </message>
    <message>
        <source>The workbook is damaged or of an unknown kind: {cause}.</source>
        <translation>La cartella di lavoro è danneggiata o di tipo sconosciuto: {cause}.</translation>
    </message>
    <message>
        <source>Several columns are called “{name}”: give its number instead.</source>
        <translation>Più colonne si chiamano “{name}”: indicane il numero.</translation>
    </message>
    <message>
        <source>There is no column “{name}”. The columns are: {names}.</source>
        <translation>Non c&apos;è una colonna “{name}”. Le colonne sono: {names}.</translation>
    </message>
    <message>
        <source>“{name}” cannot be both x and y.</source>
        <translation>“{name}” non può essere sia x sia y.</translation>
    </message>
    <message>
        <source>There is no column of numbers to use as x besides “{name}”.</source>
        <translation>Oltre a “{name}” non c&apos;è una colonna di numeri da usare come x.</translation>
    </message>
    <message>
        <source>These can be chosen: {names}.</source>
        <translation>Si possono scegliere: {names}.</translation>
    </message>
    <message>
        <source>The table seems to lie sideways, with its variables ({names}) in rows. Transpose it, so that each is a column.</source>
        <translation>La tabella sembra avere le variabili ({names}) nelle righe. Trasponila, in modo che ciascuna sia una colonna.</translation>
    </message>
    <message>
        <source>“{value}” has more values than the table has columns</source>
        <translation>“{value}” ha più valori di quante colonne abbia la tabella</translation>
    </message>
    <message>
        <source>“{value}” in column “{name}” is not a date</source>
        <translation>“{value}” nella colonna “{name}” non è una data</translation>
    </message>
    <message>
        <source>Line {line}: {reason}.</source>
        <translation>Riga {line}: {reason}.</translation>
    </message>
    <message>
        <source>no value for “{name}”</source>
        <translation>manca il valore di “{name}”</translation>
    </message>
    <message>
        <source>“{value}” in column “{name}” is not a number</source>
        <translation>“{value}” nella colonna “{name}” non è un numero</translation>
    </message>
    <message>
        <source>“{value}” in column “{name}” is beyond 10¹⁴⁰</source>
        <translation>“{value}” nella colonna “{name}” supera 10¹⁴⁰</translation>
    </message>
    <message>
        <source>{count} lines need correcting in this way.</source>
        <translation>Le righe da correggere così sono {count}.</translation>
    </message>
    <message>
        <source>Line {line} ({names}) looks like the header of a second table. Keep one table to a file, or delete that line if the rows belong together.</source>
        <translation>La riga {line} ({names}) sembra l&apos;intestazione di una seconda tabella. Tieni una tabella per file, o elimina quella riga se le righe vanno insieme.</translation>
    </message>
    <message>
        <source>“{value}” in column “{name}” could be a number, or a date in the format {format}.</source>
        <translation>“{value}” nella colonna “{name}” può essere un numero, oppure una data nel formato {format}.</translation>
    </message>
    <message>
        <source>Line {line}: “{value}” in column “{name}” could have the year first or last.</source>
        <translation>Riga {line}: in “{value}”, nella colonna “{name}”, l&apos;anno può essere all&apos;inizio o alla fine.</translation>
    </message>
    <message>
        <source>Line {line}: “{value}” in column “{name}” could have the day or the month first.</source>
        <translation>Riga {line}: in “{value}”, nella colonna “{name}”, può venire prima il giorno o il mese.</translation>
    </message>
    <message>
        <source>Line {line}: the mark in “{value}” could separate decimals or thousands.</source>
        <translation>Riga {line}: il segno in “{value}” può separare i decimali o le migliaia.</translation>
    </message>
    <message>
        <source>classes in “{name}”</source>
        <translation>classi in “{name}”</translation>
    </message>
    <message>
        <source>They look like measurements: use the linear model.</source>
        <translation>Sembrano misure: usa il modello lineare.</translation>
    </message>
    <message>
        <source>The table has no rows of numbers.</source>
        <translation>La tabella non ha righe di numeri.</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>colonne</translation>
    </message>
    <message>
        <source>Line {line} ({value}) could be a header of numbers or a row of data.</source>
        <translation>La riga {line} ({value}) può essere un&apos;intestazione di numeri o una riga di dati.</translation>
    </message>
    <message>
        <source>The header names {named} columns, but line {line} has {found} values. Name every column, and put numbers with a decimal comma in quotation marks.</source>
        <translation>L&apos;intestazione nomina {named} colonne, ma la riga {line} ha {found} valori. Dai un nome a ogni colonna, e metti tra virgolette i numeri con la virgola.</translation>
    </message>
    <message>
        <source>Each row is a single cell, such as “{value}” on line {line}, and a fit needs two columns.</source>
        <translation>Ogni riga è una sola cella, come “{value}” alla riga {line}, e servono almeno due colonne.</translation>
    </message>
    <message>
        <source>Split the cells in a spreadsheet, with Text to Columns.</source>
        <translation>Dividi le celle in un foglio di calcolo, con Testo in colonne.</translation>
    </message>
    <message>
        <source>column {number}</source>
        <translation>colonna {number}</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Modifica</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Vista</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Esegui</translation>
    </message>
    <message>
        <source>&amp;Questions</source>
        <translation>&amp;Domande</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lezioni</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>&amp;Insegna</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>Keys and notation</source>
        <translation>Tasti e notazione</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuovo</translation>
    </message>
    <message>
        <source>Open a scene, lesson or table…</source>
        <translation>Apri una scena, una lezione o una tabella…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Apri recenti</translation>
    </message>
    <message>
        <source>Choose the columns…</source>
        <translation>Scegli le colonne…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salva con nome…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Nessun file recente</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla modifica</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>Copy the cards as a picture</source>
        <translation>Copia i riquadri come immagine</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>Incolla una tabella</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Aggiungi un punto</translation>
    </message>
    <message>
        <source>Select the next point</source>
        <translation>Seleziona il punto successivo</translation>
    </message>
    <message>
        <source>Select the previous point</source>
        <translation>Seleziona il punto precedente</translation>
    </message>
    <message>
        <source>Select no point</source>
        <translation>Togli la selezione</translation>
    </message>
    <message>
        <source>Change the point&apos;s class</source>
        <translation>Cambia la classe del punto</translation>
    </message>
    <message>
        <source>Delete the point</source>
        <translation>Elimina il punto</translation>
    </message>
    <message>
        <source>left</source>
        <translation>a sinistra</translation>
    </message>
    <message>
        <source>right</source>
        <translation>a destra</translation>
    </message>
    <message>
        <source>up</source>
        <translation>in su</translation>
    </message>
    <message>
        <source>down</source>
        <translation>in giù</translation>
    </message>
    <message>
        <source>Move the point</source>
        <translation>Sposta il punto</translation>
    </message>
    <message>
        <source>Move the start</source>
        <translation>Sposta la partenza</translation>
    </message>
    <message>
        <source>Hold out points…</source>
        <translation>Metti da parte dei punti…</translation>
    </message>
    <message>
        <source>Clear the points</source>
        <translation>Cancella i punti</translation>
    </message>
    <message>
        <source>Number of cards</source>
        <translation>Numero di riquadri</translation>
    </message>
    <message>
        <source>Restore this tab&apos;s usual cards</source>
        <translation>Ripristina i riquadri di questa scheda</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presenta</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Termina la presentazione</translation>
    </message>
    <message>
        <source>Put the pen down, leave a detour or side by side, or stop presenting</source>
        <translation>Posa la penna, esci da una digressione o dalla vista affiancata, o termina la presentazione</translation>
    </message>
    <message>
        <source>Present on two screens</source>
        <translation>Presenta su due schermi</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Scambia schermi</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Oscura lo schermo</translation>
    </message>
    <message>
        <source>Lock against clicks</source>
        <translation>Blocca i clic</translation>
    </message>
    <message>
        <source>Draw with the pen</source>
        <translation>Disegna con la penna</translation>
    </message>
    <message>
        <source>Wipe the drawing</source>
        <translation>Cancella il disegno</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Più grande</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Più piccolo</translation>
    </message>
    <message>
        <source>Usual size</source>
        <translation>Dimensione normale</translation>
    </message>
    <message>
        <source>Move smoothly between clicks</source>
        <translation>Anima il passaggio tra i clic</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>Keep for comparison</source>
        <translation>Conserva per il confronto</translation>
    </message>
    <message>
        <source>Keep for comparison, frozen as it is</source>
        <translation>Conserva per il confronto e congela</translation>
    </message>
    <message>
        <source>Remove the frozen set-ups</source>
        <translation>Rimuovi le configurazioni congelate</translation>
    </message>
    <message>
        <source>Remove all the kept set-ups</source>
        <translation>Rimuovi tutte le configurazioni conservate</translation>
    </message>
    <message>
        <source>Jump to a slide…</source>
        <translation>Vai a una diapositiva…</translation>
    </message>
    <message>
        <source>Skip the optional slides</source>
        <translation>Salta le diapositive facoltative</translation>
    </message>
    <message>
        <source>Restore this slide</source>
        <translation>Ripristina questa diapositiva</translation>
    </message>
    <message>
        <source>Hand out the lesson…</source>
        <translation>Distribuisci la lezione…</translation>
    </message>
    <message>
        <source>Mark a folder of answers…</source>
        <translation>Correggi una cartella di risposte…</translation>
    </message>
    <message>
        <source>Back to the marks</source>
        <translation>Torna ai punteggi</translation>
    </message>
    <message>
        <source>Drag to draw. W wipes, and D puts the pen down.</source>
        <translation>Trascina per disegnare. W cancella, D posa la penna.</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Avvia o metti in pausa</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Un passo avanti</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Un passo indietro</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Da capo</translation>
    </message>
    <message>
        <source>Jump to the end</source>
        <translation>Vai alla fine</translation>
    </message>
    <message>
        <source>One step on, in a lesson too</source>
        <translation>Un passo avanti, anche in una lezione</translation>
    </message>
    <message>
        <source>One step back, in a lesson too</source>
        <translation>Un passo indietro, anche in una lezione</translation>
    </message>
    <message>
        <source>Continue from here</source>
        <translation>Continua da qui</translation>
    </message>
    <message>
        <source>Start from zero</source>
        <translation>Parti da zero</translation>
    </message>
    <message>
        <source>And before you did that?</source>
        <translation>E prima com&apos;era?</translation>
    </message>
    <message>
        <source>Next (in a lesson, or the descent)</source>
        <translation>Avanti (nella lezione o nella discesa)</translation>
    </message>
    <message>
        <source>Previous (in a lesson, or the descent)</source>
        <translation>Indietro (nella lezione o nella discesa)</translation>
    </message>
    <message>
        <source>Next, in a lesson</source>
        <translation>Avanti, in una lezione</translation>
    </message>
    <message>
        <source>Previous, in a lesson</source>
        <translation>Indietro, in una lezione</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Mostra l&apos;indizio</translation>
    </message>
    <message>
        <source>Start the lesson afresh</source>
        <translation>Ricomincia la lezione da capo</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Esci dalla lezione</translation>
    </message>
    <message>
        <source>Save my answers to hand in…</source>
        <translation>Salva le risposte da consegnare…</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nuova lezione</translation>
    </message>
    <message>
        <source>Add this scene to my lesson</source>
        <translation>Aggiungi questa scena alla mia lezione</translation>
    </message>
    <message>
        <source>Edit the lesson…</source>
        <translation>Modifica la lezione…</translation>
    </message>
    <message>
        <source>gradlab lesson</source>
        <translation>Lezione di gradlab</translation>
    </message>
    <message>
        <source>Export a student&apos;s copy</source>
        <translation>Esporta una copia per gli studenti</translation>
    </message>
    <message>
        <source>for students</source>
        <translation>per gli studenti</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Salva la lezione</translation>
    </message>
    <message>
        <source>Your earlier answers cannot be read.</source>
        <translation>Non è possibile leggere le tue risposte precedenti.</translation>
    </message>
    <message>
        <source>Your answers cannot be kept on this computer. {cause}</source>
        <translation>Le tue risposte non possono essere conservate su questo computer. {cause}</translation>
    </message>
    <message>
        <source>This is where you left the lesson. The Lessons menu can start it afresh.</source>
        <translation>Avevi lasciato la lezione qui. Dal menu Lezioni puoi ricominciarla da capo.</translation>
    </message>
    <message>
        <source>These are the answers of {name}.</source>
        <translation>Queste sono le risposte di {name}.</translation>
    </message>
    <message>
        <source>Open their lesson first, to see them with its words and goals.</source>
        <translation>Apri prima la loro lezione, per vederle con i suoi testi e obiettivi.</translation>
    </message>
    <message>
        <source>gradlab answers</source>
        <translation>Risposte di gradlab</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>risposte</translation>
    </message>
    <message>
        <source>Save my answers</source>
        <translation>Salva le mie risposte</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Non salvato</translation>
    </message>
    <message>
        <source>Challenges solved: {done} of {all}.</source>
        <translation>Sfide risolte: {done} su {all}.</translation>
    </message>
    <message>
        <source>Questions answered: {done} of {all}.</source>
        <translation>Domande con risposta: {done} su {all}.</translation>
    </message>
    <message>
        <source>Your answers in “{title}” would be lost. Save them in a file first?</source>
        <translation>Le tue risposte in «{title}» andrebbero perse. Vuoi prima salvarle in un file?</translation>
    </message>
    <message>
        <source>Do not quit</source>
        <translation>Non uscire</translation>
    </message>
    <message>
        <source>Quit without this file</source>
        <translation>Esci senza questo file</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>lezione</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>Salvataggio di {name}…</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>Salvato {name}.</translation>
    </message>
    <message>
        <source>the sigmoid 1/(1 + e⁻ᶻ); in the Data panel, the noise&apos;s standard deviation</source>
        <translation>la sigmoide 1/(1 + e⁻ᶻ); nel pannello Dati, la deviazione standard del rumore</translation>
    </message>
    <message>
        <source>(Σ ℓ + λ‖w‖²)/n, which every solver minimises</source>
        <translation>(Σ ℓ + λ‖w‖²)/n, che ogni risolutore minimizza</translation>
    </message>
    <message>
        <source>the strength of the ridge penalty</source>
        <translation>la forza della penalità ridge</translation>
    </message>
    <message>
        <source>the number of training points (also written m)</source>
        <translation>il numero di punti di addestramento (si scrive anche m)</translation>
    </message>
    <message>
        <source>a row for each point: 1, then its other terms, such as x and x²</source>
        <translation>una riga per ogni punto: 1, poi gli altri termini, come x e x²</translation>
    </message>
    <message>
        <source>the score z = w·x, and the prediction made from it (also written a)</source>
        <translation>il punteggio z = w·x, e la previsione che se ne ricava (si scrive anche a)</translation>
    </message>
    <message>
        <source>the weights; w₀ is the intercept (also called the bias, b)</source>
        <translation>i pesi; w₀ è il termine noto (detto anche intercetta, b)</translation>
    </message>
    <message>
        <source>one point&apos;s loss: the squared residual (ŷ − y)², or the cross-entropy</source>
        <translation>la perdita di un punto: il quadrato del residuo (ŷ − y)², o l&apos;entropia incrociata</translation>
    </message>
    <message>
        <source>the exact solution (the optimum), and the minimum of J</source>
        <translation>la soluzione esatta (l&apos;ottimo), e il minimo di J</translation>
    </message>
    <message>
        <source>the learning rate (also called the step size, α)</source>
        <translation>il passo di apprendimento (si scrive anche α)</translation>
    </message>
    <message>
        <source>the identity matrix with 0 for the intercept, which is then not penalised</source>
        <translation>la matrice identità con 0 per il termine noto, che così non è penalizzato</translation>
    </message>
    <message>
        <source>the eigenvalues of the Hessian H, steepest first (also written λᵢ)</source>
        <translation>gli autovalori dell&apos;hessiana H, dal più ripido (si scrivono anche λᵢ)</translation>
    </message>
    <message>
        <source>the largest and the smallest of them, and the condition number L/μ</source>
        <translation>il massimo e il minimo tra questi, e il numero di condizionamento L/μ</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuo</translation>
    </message>
    <message>
        <source>the prediction minus the true value, ŷ − y</source>
        <translation>la previsione meno il valore vero, ŷ − y</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>Tasso di errore</translation>
    </message>
    <message>
        <source>the share of the points that are given the wrong class</source>
        <translation>la quota dei punti assegnati alla classe sbagliata</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisione</translation>
    </message>
    <message>
        <source>of the points predicted to be in a class, the share that really are</source>
        <translation>tra i punti assegnati a una classe, la quota che vi appartiene davvero</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Richiamo</translation>
    </message>
    <message>
        <source>of the points that really are in a class, the share that are found</source>
        <translation>tra i punti che appartengono davvero a una classe, la quota che viene riconosciuta</translation>
    </message>
    <message>
        <source>the area under the ROC curve: the chance that a point of the second class scores higher than one of the first. Guessing gets 0.5, and a perfect ranking 1</source>
        <translation>l&apos;area sotto la curva ROC: la probabilità che un punto della seconda classe abbia un punteggio più alto di uno della prima. Tirando a caso vale un mezzo, e con un ordinamento perfetto 1</translation>
    </message>
    <message>
        <source>Hessian</source>
        <translation>Hessiana</translation>
    </message>
    <message>
        <source>the matrix of second derivatives of J, which says how J curves</source>
        <translation>la matrice delle derivate seconde di J, che ne descrive la curvatura</translation>
    </message>
    <message>
        <source>Eigenvector</source>
        <translation>Autovettore</translation>
    </message>
    <message>
        <source>a direction that a matrix only stretches. Those of the Hessian are the axes of the bowl, and each one&apos;s eigenvalue is the curvature along it</source>
        <translation>una direzione che la matrice si limita ad allungare o accorciare. Quelli dell&apos;hessiana sono gli assi della conca, e l&apos;autovalore di ciascuno è la curvatura lungo quell&apos;asse</translation>
    </message>
    <message>
        <source>Whitening</source>
        <translation>Decorrelazione</translation>
    </message>
    <message>
        <source>mixing the columns of X so that they are uncorrelated and have variance 1</source>
        <translation>combinare le colonne di X in modo che non siano correlate e abbiano varianza 1</translation>
    </message>
    <message>
        <source>the hyperbolic tangent, an S-shaped curve from −1 to 1</source>
        <translation>la tangente iperbolica, una curva a S che va da −1 a 1</translation>
    </message>
    <message>
        <source>“exclusive or”: two classes in opposite corners, which no straight line separates</source>
        <translation>«o esclusivo»: due classi in angoli opposti, che nessuna retta separa</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>Vai al controllo successivo</translation>
    </message>
    <message>
        <source>Change the slider in focus</source>
        <translation>Cambia il cursore attivo</translation>
    </message>
    <message>
        <source>Press the button in focus</source>
        <translation>Premi il pulsante attivo</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Notazione</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Termini</translation>
    </message>
    <message>
        <source>Data sets</source>
        <translation>Insiemi di dati</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>La mia lezione</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Passi</translation>
    </message>
    <message>
        <source>Hide the outcome until the answer</source>
        <translation>Nascondi l&apos;esito fino alla risposta</translation>
    </message>
    <message>
        <source>Slide title</source>
        <translation>Titolo della diapositiva</translation>
    </message>
    <message>
        <source>A question for the class (optional)</source>
        <translation>Una domanda per la classe (facoltativa)</translation>
    </message>
    <message>
        <source>Its answer, shown at the first click</source>
        <translation>La risposta, mostrata al primo clic</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titolo</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Domanda</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Risposta</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Stima</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuna</translation>
    </message>
    <message>
        <source>Draw the fit on the data</source>
        <translation>Disegnare il modello sui dati</translation>
    </message>
    <message>
        <source>Place w* on the surface</source>
        <translation>Collocare w* sulla superficie</translation>
    </message>
    <message>
        <source>Mark the limit on the η slider</source>
        <translation>Segnare il limite sul cursore di η</translation>
    </message>
    <message>
        <source>Drawing tools</source>
        <translation>Strumenti di disegno</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdetto</translation>
    </message>
    <message>
        <source>Under the cards, this slide offers:</source>
        <translation>Sotto i riquadri, questa diapositiva offre:</translation>
    </message>
    <message>
        <source>Syllabus points, such as 3 7</source>
        <translation>Punti del programma, ad esempio 3 7</translation>
    </message>
    <message>
        <source>Your notes. Only your own screen shows them.</source>
        <translation>Le tue note. Compaiono solo sul tuo schermo.</translation>
    </message>
    <message>
        <source>The descent stays where it is</source>
        <translation>La discesa resta dov&apos;è</translation>
    </message>
    <message>
        <source>Jump to step</source>
        <translation>Salta al passo</translation>
    </message>
    <message>
        <source>Play from step</source>
        <translation>Riproduci dal passo</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Ultimo passo</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>fine</translation>
    </message>
    <message>
        <source>up to</source>
        <translation>fino a</translation>
    </message>
    <message>
        <source>What this click says</source>
        <translation>Che cosa dice questo clic</translation>
    </message>
    <message>
        <source>Leave a ghost of what it changes</source>
        <translation>Lascia una traccia di ciò che cambia</translation>
    </message>
    <message>
        <source>Keep the earlier figures as they were</source>
        <translation>Lascia com&apos;erano i valori precedenti</translation>
    </message>
    <message>
        <source>This click: {effects}.</source>
        <translation>Questo clic: {effects}.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Testo</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controlli</translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation>Titolo della lezione</translation>
    </message>
    <message>
        <source>This {sign} begins a formula that is never closed.</source>
        <translation>Questo {sign} apre una formula che non viene mai chiusa.</translation>
    </message>
    <message>
        <source>There is no figure “{name}”.</source>
        <translation>Non esiste un valore «{name}».</translation>
    </message>
    <message>
        <source>Did you mean “{name}”?</source>
        <translation>Intendevi «{name}»?</translation>
    </message>
    <message>
        <source>There is no colour “{name}”.</source>
        <translation>Il colore “{name}” non esiste.</translation>
    </message>
    <message>
        <source>A live figure goes outside a formula.</source>
        <translation>Un valore aggiornato va fuori dalla formula.</translation>
    </message>
    <message>
        <source>This formula is nested too deeply. The limit is {limit} levels.</source>
        <translation>Questa formula ha troppi livelli annidati. Il limite è {limit}.</translation>
    </message>
    <message>
        <source>This formula cannot be set. Check its braces.</source>
        <translation>Questa formula non si può comporre. Controlla le parentesi graffe.</translation>
    </message>
    <message>
        <source>The command {name} is not known.</source>
        <translation>Il comando {name} è sconosciuto.</translation>
    </message>
    <message>
        <source>This text has {count} characters, and a slide can save {limit}: split it into two slides.</source>
        <translation>Questo testo ha {count} caratteri, e una diapositiva può salvarne {limit}: dividilo in due diapositive.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Import {name}</source>
        <translation>Importa {name}</translation>
    </message>
    <message>
        <source>Columns of {name}</source>
        <translation>Colonne di {name}</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Foglio</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Prima riga</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Separatore decimale</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modello</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prevedi</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>Separatore</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Probability of</source>
        <translation>Probabilità di</translation>
    </message>
    <message>
        <source>such as 9999</source>
        <translation>per esempio 9999</translation>
    </message>
    <message>
        <source>Code for missing</source>
        <translation>Codice dei mancanti</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulazione</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto e virgola</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barra verticale</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgola</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spazio</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Prima il giorno</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Prima il mese</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Prima l&apos;anno</translation>
    </message>
    <message>
        <source>Column names</source>
        <translation>Nomi delle colonne</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Dati</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>Punto: 1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>Virgola: 1.234,5</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>Regressione</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Classificazione</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Da</translation>
    </message>
    <message>
        <source>Leave out rows with a stray word</source>
        <translation>Escludi le righe con una parola estranea</translation>
    </message>
    <message>
        <source>Standardise the features</source>
        <translation>Standardizza le variabili</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Le prime righe</translation>
    </message>
    <message>
        <source>Rows left out</source>
        <translation>Righe escluse</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importa</translation>
    </message>
    <message>
        <source>Use these columns</source>
        <translation>Usa queste colonne</translation>
    </message>
    <message>
        <source>Hand out the lesson</source>
        <translation>Distribuisci la lezione</translation>
    </message>
    <message>
        <source>Checking the challenges…</source>
        <translation>Verifica delle sfide…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Esporta…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Tick at least one column to predict from.</source>
        <translation>Spunta almeno una colonna da cui prevedere.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lettura…</translation>
    </message>
    <message>
        <source>Points: {n}. Rows left out for a missing or unreadable value: {skipped}.</source>
        <translation>Punti: {n}. Righe escluse per un valore mancante o illeggibile: {skipped}.</translation>
    </message>
    <message>
        <source>Choose under “First row”.</source>
        <translation>Scegli in “Prima riga”.</translation>
    </message>
    <message>
        <source>To do without the names, set “First row” to Data.</source>
        <translation>Per fare a meno dei nomi, imposta “Prima riga” su Dati.</translation>
    </message>
    <message>
        <source>Choose under “Decimal mark”.</source>
        <translation>Scegli in “Separatore decimale”.</translation>
    </message>
    <message>
        <source>Choose under “Dates”.</source>
        <translation>Scegli sotto “Date”.</translation>
    </message>
    <message>
        <source>For dates or times, set “Read as” to Date or time and type their format.</source>
        <translation>Per date o orari, scegli Data o ora in “Leggi come” e scrivi il formato.</translation>
    </message>
    <message>
        <source>If the column is a category, say so under “Read as”.</source>
        <translation>Se la colonna è una categoria, indicalo in “Leggi come”.</translation>
    </message>
    <message>
        <source>For numbers, set “Read as” to Number.</source>
        <translation>Se sono numeri, scegli Numero in “Leggi come”.</translation>
    </message>
    <message>
        <source>If another mark separates the columns, choose it under “Delimiter”.</source>
        <translation>Se un altro segno separa le colonne, sceglilo sotto “Separatore”.</translation>
    </message>
    <message>
        <source>Correct the file, or leave out such rows.</source>
        <translation>Correggi il file, o escludi queste righe.</translation>
    </message>
    <message>
        <source>If that stands for no value, type it under “Code for missing”.</source>
        <translation>Se indica un valore mancante, scrivilo sotto “Codice dei mancanti”.</translation>
    </message>
    <message>
        <source>You can tick other columns under “From”.</source>
        <translation>Puoi spuntare altre colonne sotto “Da”.</translation>
    </message>
    <message>
        <source>You can choose another column under “Predict”.</source>
        <translation>Puoi scegliere un&apos;altra colonna sotto “Prevedi”.</translation>
    </message>
    <message>
        <source>To predict its classes, set “Model” to Classification.</source>
        <translation>Per prevederne le classi, imposta “Modello” su Classificazione.</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>nascosta</translation>
    </message>
    <message>
        <source>identifier</source>
        <translation>identificativo</translation>
    </message>
    <message>
        <source>category</source>
        <translation>categoria</translation>
    </message>
    <message>
        <source>free text</source>
        <translation>testo libero</translation>
    </message>
    <message>
        <source>dates</source>
        <translation>date</translation>
    </message>
    <message>
        <source>To keep them apart, set “Read as” to Category.</source>
        <translation>Per tenerli distinti, scegli Categoria in “Leggi come”.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatico</translation>
    </message>
    <message>
        <source>Descent would be very slow on these values unless they are standardised.</source>
        <translation>Senza standardizzare questi valori, la discesa sarebbe lentissima.</translation>
    </message>
    <message>
        <source>Tick {names} to use it too.</source>
        <translation>Spunta {names} per usarla.</translation>
    </message>
    <message>
        <source>You can also tick {names}.</source>
        <translation>Puoi spuntare anche {names}.</translation>
    </message>
    <message>
        <source>“{value}” is not part of the table</source>
        <translation>“{value}” non fa parte della tabella</translation>
    </message>
    <message>
        <source>No rows are left out.</source>
        <translation>Nessuna riga è esclusa.</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Cartella:</translation>
    </message>
    <message>
        <source>Kind of file:</source>
        <translation>Tipo di file:</translation>
    </message>
    <message>
        <source>A file with that name and the usual ending exists. Replace it?</source>
        <translation>Esiste già un file con quel nome e la solita estensione. Sostituirlo?</translation>
    </message>
    <message>
        <source>Your name, as your lecturer knows it:</source>
        <translation>Il tuo nome, come lo conosce chi insegna il corso:</translation>
    </message>
    <message>
        <source>{name} has been changed elsewhere since this window read it. Replacing it would lose that change.</source>
        <translation>{name} è stato modificato altrove dopo che questa finestra lo ha letto. Sostituendolo, quella modifica andrebbe persa.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sostituisci</translation>
    </message>
    <message>
        <source>Hold out points</source>
        <translation>Metti da parte dei punti</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validazione</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prova</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seme</translation>
    </message>
    <message>
        <source>Split the points</source>
        <translation>Dividi i punti</translation>
    </message>
    <message>
        <source>Draw held-out points</source>
        <translation>Genera punti di verifica</translation>
    </message>
    <message>
        <source>Draw new points by the same rule, so that all the training points are kept. This is not possible once you have edited the points.</source>
        <translation>Estrae nuovi punti con la stessa regola, così i punti di addestramento restano tutti. Non è possibile dopo aver modificato i punti.</translation>
    </message>
    <message>
        <source>Train on all</source>
        <translation>Addestra su tutti</translation>
    </message>
    <message>
        <source>Make every point a training point</source>
        <translation>Rendi ogni punto un punto di addestramento</translation>
    </message>
    <message>
        <source>The model learns from the training points, is chosen on the validation points, and is judged once on the test points.</source>
        <translation>Il modello impara dai punti di addestramento, si sceglie su quelli di validazione, e si giudica una sola volta su quelli di prova.</translation>
    </message>
    <message>
        <source>An earlier set of {count} points, with your own among them, is now only in Undo. Save it to a file?</source>
        <translation>Un insieme precedente di {count} punti, tra cui i tuoi, ora si recupera solo con Annulla. Salvarlo in un file?</translation>
    </message>
    <message>
        <source>{count} earlier sets of your own points are now only in Undo. Save each to a file?</source>
        <translation>{count} insiemi precedenti di punti tuoi ora si recuperano solo con Annulla. Salvare ognuno in un file?</translation>
    </message>
    <message>
        <source>The detour “{title}” has work of your own. Save it to a file?</source>
        <translation>La digressione «{title}» contiene del lavoro tuo. Vuoi salvarlo in un file?</translation>
    </message>
    <message>
        <source>The scene has unsaved changes.</source>
        <translation>La scena ha modifiche non salvate.</translation>
    </message>
    <message>
        <source>The scene {name} has unsaved changes.</source>
        <translation>La scena {name} ha modifiche non salvate.</translation>
    </message>
    <message>
        <source>{name} no longer holds this scene: it was changed or removed.</source>
        <translation>{name} non contiene più questa scena: è stato modificato o eliminato.</translation>
    </message>
    <message>
        <source>Scenes, lessons and tables</source>
        <translation>Scene, lezioni e tabelle</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Apri</translation>
    </message>
    <message>
        <source>Reading {name}…</source>
        <translation>Lettura di {name}…</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tutti i file</translation>
    </message>
    <message>
        <source>pasted table</source>
        <translation>tabella incollata</translation>
    </message>
    <message>
        <source>The file also holds “{name}”, which is not on screen.</source>
        <translation>Il file contiene anche «{name}», che non è sullo schermo.</translation>
    </message>
    <message>
        <source>The file also holds the sealed test points.</source>
        <translation>Il file contiene anche i punti di prova sigillati.</translation>
    </message>
    <message>
        <source>gradlab scene</source>
        <translation>Scena di gradlab</translation>
    </message>
    <message>
        <source>Export a scene to hand on</source>
        <translation>Esporta una scena da condividere</translation>
    </message>
    <message>
        <source>scene to hand on</source>
        <translation>scena da condividere</translation>
    </message>
    <message>
        <source>That is your own file. Give this copy another name.</source>
        <translation>Quello è il tuo file. Dai un altro nome a questa copia.</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>Salva la scena</translation>
    </message>
    <message>
        <source>scene</source>
        <translation>scena</translation>
    </message>
    <message>
        <source>The file holds your own experiment, and not this detour.</source>
        <translation>Il file contiene il tuo esperimento, non questa digressione.</translation>
    </message>
    <message>
        <source>Autosave is not working. {cause}</source>
        <translation>Il salvataggio automatico non funziona. {cause}</translation>
    </message>
    <message>
        <source>Autosave is working again.</source>
        <translation>Il salvataggio automatico funziona di nuovo.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Esportazione…</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>L&apos;immagine è negli appunti.</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>figura</translation>
    </message>
    <message>
        <source>descent</source>
        <translation>discesa</translation>
    </message>
    <message>
        <source>handout</source>
        <translation>dispensa</translation>
    </message>
    <message>
        <source>Exporting {name}…</source>
        <translation>Esportazione di {name}…</translation>
    </message>
    <message>
        <source>points</source>
        <translation>punti</translation>
    </message>
    <message>
        <source>run</source>
        <translation>discesa</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>pixel</translation>
    </message>
    <message>
        <source>There is no file in {folder}.</source>
        <translation>Non c&apos;è alcun file in {folder}.</translation>
    </message>
    <message>
        <source>This is not a file of answers.</source>
        <translation>Questo non è un file di risposte.</translation>
    </message>
    <message>
        <source>This name is on {count} files.</source>
        <translation>Questo nome compare in {count} file.</translation>
    </message>
    <message>
        <source>step {step}</source>
        <translation>passo {step}</translation>
    </message>
    <message>
        <source>The whole run: {verdict}</source>
        <translation>L&apos;intera discesa: {verdict}</translation>
    </message>
    <message>
        <source>{step} answer</source>
        <translation>{step}, risposta</translation>
    </message>
    <message>
        <source>{task} (answer)</source>
        <translation>{task} (risposta)</translation>
    </message>
    <message>
        <source>student</source>
        <translation>studente</translation>
    </message>
    <message>
        <source>file</source>
        <translation>file</translation>
    </message>
    <message>
        <source>status</source>
        <translation>stato</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>risolte</translation>
    </message>
    <message>
        <source>goals</source>
        <translation>sfide</translation>
    </message>
    <message>
        <source>remarks</source>
        <translation>note</translation>
    </message>
    <message>
        <source>not marked</source>
        <translation>non valutato</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>valutato</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>il modello</translation>
    </message>
    <message>
        <source>exact solution</source>
        <translation>soluzione esatta</translation>
    </message>
    <message>
        <source>lowest J found</source>
        <translation>J più bassa trovata</translation>
    </message>
    <message>
        <source>normal equations</source>
        <translation>equazioni normali</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Risolutore</translation>
    </message>
    <message>
        <source>Choose how the weights are found: by descent, one step at a time, or by solving for them directly.</source>
        <translation>Scegli come trovare i pesi: con la discesa, un passo alla volta, oppure calcolandoli direttamente.</translation>
    </message>
    <message>
        <source>Normal equations in float64</source>
        <translation>Equazioni normali in float64</translation>
    </message>
    <message>
        <source>Solve exactly</source>
        <translation>Risolvi esattamente</translation>
    </message>
    <message>
        <source>all</source>
        <translation>tutti</translation>
    </message>
    <message>
        <source>Lasso λ</source>
        <translation>Lasso λ</translation>
    </message>
    <message>
        <source>Nonlinear</source>
        <translation>Non lineare</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Spray</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Gomma</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Scorri</translation>
    </message>
    <message>
        <source>Click to add a point. Drag a point, or the line, to move it.</source>
        <translation>Fai clic per aggiungere un punto. Trascina un punto, o la retta, per spostarlo.</translation>
    </message>
    <message>
        <source>Drag to spray many points.</source>
        <translation>Trascina per spruzzare molti punti.</translation>
    </message>
    <message>
        <source>Drag over points to remove them.</source>
        <translation>Trascina sui punti per toglierli.</translation>
    </message>
    <message>
        <source>Drag to move the view. The wheel zooms, and so does the card&apos;s menu.</source>
        <translation>Trascina per spostare la vista. Per lo zoom usa la rotella o il menu del riquadro.</translation>
    </message>
    <message>
        <source>The class of new points</source>
        <translation>La classe dei nuovi punti</translation>
    </message>
    <message>
        <source>These points have no classes</source>
        <translation>Questi punti non hanno classi</translation>
    </message>
    <message>
        <source>Add points of class {name}</source>
        <translation>Aggiungi punti di classe {name}</translation>
    </message>
    <message>
        <source>Add points of a new class</source>
        <translation>Aggiungi una nuova classe</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Insieme di dati</translation>
    </message>
    <message>
        <source>Resample</source>
        <translation>Riestrai</translation>
    </message>
    <message>
        <source>Draw other points by the same rule</source>
        <translation>Estrai altri punti con la stessa regola</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Svuota</translation>
    </message>
    <message>
        <source>Remove all the points</source>
        <translation>Togli tutti i punti</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabella</translation>
    </message>
    <message>
        <source>Edit the points as numbers</source>
        <translation>Modifica i punti come numeri</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importa…</translation>
    </message>
    <message>
        <source>Open a table. You can also drop or paste one.</source>
        <translation>Apri una tabella. Puoi anche trascinarla qui o incollarla.</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Colonne…</translation>
    </message>
    <message>
        <source>Choose what to predict, and from what</source>
        <translation>Scegli che cosa prevedere, e da che cosa</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 punto</translation>
    </message>
    <message>
        <source>{n} points</source>
        <translation>{n} punti</translation>
    </message>
    <message>
        <source>{n} to train on</source>
        <translation>{n} per addestrare</translation>
    </message>
    <message>
        <source>There are no points to choose columns from.</source>
        <translation>Non ci sono punti di cui scegliere le colonne.</translation>
    </message>
    <message>
        <source>The points have changed since the import: only their own columns are left.</source>
        <translation>I punti sono cambiati dopo l&apos;importazione: restano solo le loro colonne.</translation>
    </message>
    <message>
        <source>Your own points</source>
        <translation>I tuoi punti</translation>
    </message>
    <message>
        <source>A new table starts without your formula. To use it here, type it again: {formula}</source>
        <translation>Una nuova tabella parte senza la tua formula. Per usarla qui, riscrivila: {formula}</translation>
    </message>
    <message>
        <source>The new columns have values in {now} rows, and the old ones in {before}. So the two fits are measured on different points.</source>
        <translation>Righe con valori nelle nuove colonne: {now}; in quelle di prima: {before}. I due modelli sono quindi valutati su punti diversi.</translation>
    </message>
    <message>
        <source>Descent</source>
        <translation>Discesa</translation>
    </message>
    <message>
        <source>L is the curvature of J in its steepest direction, and μ in its flattest. They are the largest and smallest eigenvalues of the Hessian. When the condition number κ = L/μ is large, J is a narrow valley and descent is slow. For least squares, gradient descent diverges above η = 2/L. For other models L is only an upper bound, so a larger η may still work.</source>
        <translation>L è la curvatura di J nella direzione più ripida, e μ in quella più piatta: sono il massimo e il minimo autovalore dell&apos;hessiana. Quando il numero di condizionamento κ = L/μ è grande, J è una valle stretta e la discesa è lenta. Per i minimi quadrati, la discesa del gradiente diverge oltre η = 2/L. Per gli altri modelli L è solo un limite superiore, quindi anche un η più grande può funzionare.</translation>
    </message>
    <message>
        <source>Move the start to the current weights</source>
        <translation>Sposta la partenza ai pesi attuali</translation>
    </message>
    <message>
        <source>batch {size}</source>
        <translation>lotto {size}</translation>
    </message>
    <message>
        <source>The curvature has no known bound</source>
        <translation>La curvatura non ha un limite noto</translation>
    </message>
    <message>
        <source>J has kinks, so there is no 2/L</source>
        <translation>J ha punti angolosi: niente 2/L</translation>
    </message>
    <message>
        <source>Curvature</source>
        <translation>Curvatura</translation>
    </message>
    <message>
        <source>Curvature: at most L = {value}</source>
        <translation>Curvatura: al più L = {value}</translation>
    </message>
    <message>
        <source>earlier points</source>
        <translation>punti precedenti</translation>
    </message>
    <message>
        <source>the same as now</source>
        <translation>uguale all&apos;attuale</translation>
    </message>
    <message>
        <source>another descent</source>
        <translation>altra discesa</translation>
    </message>
    <message>
        <source>{n} steps</source>
        <translation>{n} passi</translation>
    </message>
    <message>
        <source>Show this set-up beside the present one, with the same cards</source>
        <translation>Mostra questa configurazione accanto a quella attuale, con gli stessi riquadri</translation>
    </message>
    <message>
        <source>Freeze it as it is. It then ignores changes to the points, and only its curve is overlaid.</source>
        <translation>Congelala così com&apos;è. Non seguirà più i punti, e ne verrà sovrapposta solo la curva.</translation>
    </message>
    <message>
        <source>Remove this set-up</source>
        <translation>Rimuovi questa configurazione</translation>
    </message>
    <message>
        <source>Keep this model and its descent, then change something and compare the two (Ctrl+P)</source>
        <translation>Conserva questo modello e la sua discesa, poi cambia qualcosa e confrontali (Ctrl+P)</translation>
    </message>
    <message>
        <source>best</source>
        <translation>migliore</translation>
    </message>
    <message>
        <source>Type β as a number here.</source>
        <translation>Qui scrivi β come numero.</translation>
    </message>
    <message>
        <source>0.2/L</source>
        <translation>0,2/L</translation>
    </message>
    <message>
        <source>Type η as a number here.</source>
        <translation>Qui scrivi η come numero.</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>limite</translation>
    </message>
    <message>
        <source>limit before</source>
        <translation>limite di prima</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>Testo della lezione</translation>
    </message>
    <message>
        <source>✓ Solved earlier, and that attempt is kept. The scene in view does not meet the goal.</source>
        <translation>✓ Già risolta, e quel tentativo è conservato. La scena visibile non raggiunge l&apos;obiettivo.</translation>
    </message>
    <message>
        <source>{rule} Undo or Restore goes back.</source>
        <translation>{rule} Annulla o Ripristina torna indietro.</translation>
    </message>
    <message>
        <source>Not solved yet.</source>
        <translation>Non ancora risolta.</translation>
    </message>
    <message>
        <source>✓ Solved!</source>
        <translation>✓ Risolta!</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Oscura</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>PageUp</source>
        <translation>Pag↑</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>{now}   ·   {elapsed} so far</source>
        <translation>{now}   ·   trascorsi {elapsed}</translation>
    </message>
    <message>
        <source>The projector is blank. B brings it back.</source>
        <translation>Il proiettore è oscurato. B lo riaccende.</translation>
    </message>
    <message>
        <source>With a lesson open, its slides and your notes are here.</source>
        <translation>Con una lezione aperta, qui trovi le sue diapositive e le tue note.</translation>
    </message>
    <message>
        <source>You are off the script. O or Next goes back to the very click.</source>
        <translation>Sei fuori dalla scaletta. O oppure Avanti ti riporta allo stesso clic.</translation>
    </message>
    <message>
        <source>Next click</source>
        <translation>Prossimo clic</translation>
    </message>
    <message>
        <source>This is the end of the lesson.</source>
        <translation>La lezione finisce qui.</translation>
    </message>
    <message>
        <source>On the projector</source>
        <translation>Sul proiettore</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indizio</translation>
    </message>
    <message>
        <source>Jump to a slide</source>
        <translation>Vai a una diapositiva</translation>
    </message>
    <message>
        <source>Put this slide back as it was (R)</source>
        <translation>Riporta questa diapositiva com&apos;era (R)</translation>
    </message>
    <message>
        <source>Leave the script: every control and card (O)</source>
        <translation>Esci dalla scaletta: tutti i controlli e i riquadri (O)</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>La tua risposta</translation>
    </message>
    <message>
        <source>An answer can have {limit} characters.</source>
        <translation>Una risposta può avere al massimo {limit} caratteri.</translation>
    </message>
    <message>
        <source>Save these answers…</source>
        <translation>Salva queste risposte…</translation>
    </message>
    <message>
        <source>How did you do it? (optional)</source>
        <translation>Come hai fatto? (facoltativo)</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lezione</translation>
    </message>
    <message>
        <source>Slide {number} of {all}</source>
        <translation>Diapositiva {number} di {all}</translation>
    </message>
    <message>
        <source>Marks for “{title}”</source>
        <translation>Correzione di «{title}»</translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation>Risposte scritte</translation>
    </message>
    <message>
        <source>Open this student&apos;s work</source>
        <translation>Apri questo lavoro</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Salva come CSV…</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Punteggi</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Studente</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Risolte</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>{done} of {all}</source>
        <translation>{done} su {all}</translation>
    </message>
    <message>
        <source>Marked {done} of {all}…</source>
        <translation>Valutati {done} su {all}…</translation>
    </message>
    <message>
        <source>{name} (on {count} files)</source>
        <translation>{name} (in {count} file)</translation>
    </message>
    <message>
        <source>Files marked: {done} of {all}.</source>
        <translation>File valutati: {done} su {all}.</translation>
    </message>
    <message>
        <source>Could not be marked: {failed}.</source>
        <translation>Impossibili da valutare: {failed}.</translation>
    </message>
    <message>
        <source>Every copy of gradlab can show the solutions of these challenges.</source>
        <translation>Ogni copia di gradlab può mostrare le soluzioni di queste sfide.</translation>
    </message>
    <message>
        <source>The marking was cancelled.</source>
        <translation>La correzione è stata annullata.</translation>
    </message>
    <message>
        <source>No written answer.</source>
        <translation>Nessuna risposta scritta.</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>punteggi</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>PageDown</source>
        <translation>Pag↓</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Soluzione</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Rivela</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Altro</translation>
    </message>
    <message>
        <source>Show or hide the rarely used settings</source>
        <translation>Mostra o nascondi le impostazioni meno usate</translation>
    </message>
    <message>
        <source>Changed under More: {settings}</source>
        <translation>Impostazioni modificate in «Altro»: {settings}</translation>
    </message>
    <message>
        <source>Full screen, with larger text and only the sliders that matter</source>
        <translation>Schermo intero, con testo più grande e solo i cursori che contano</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Put this detour back as it began</source>
        <translation>Riporta la digressione com&apos;era all&apos;inizio</translation>
    </message>
    <message>
        <source>Keep these changes</source>
        <translation>Tieni le modifiche</translation>
    </message>
    <message>
        <source>Carry on from what is on screen</source>
        <translation>Prosegui da ciò che è sullo schermo</translation>
    </message>
    <message>
        <source>Detour: {title}</source>
        <translation>Digressione: {title}</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>Torna alla lezione</translation>
    </message>
    <message>
        <source>Back to my experiment</source>
        <translation>Torna al mio esperimento</translation>
    </message>
    <message>
        <source>Your comparisons are hidden until you leave</source>
        <translation>I tuoi confronti sono nascosti finché non esci</translation>
    </message>
    <message>
        <source>⚠ The text above describes this detour before your changes</source>
        <translation>⚠ Il testo qui sopra descrive la digressione prima delle tue modifiche</translation>
    </message>
    <message>
        <source>The points and the settings are unchanged.</source>
        <translation>I punti e le impostazioni sono invariati.</translation>
    </message>
    <message>
        <source>Hide the controls</source>
        <translation>Nascondi i controlli</translation>
    </message>
    <message>
        <source>Back to step 0 (Home)</source>
        <translation>Torna al passo 0 (Home)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>One step back (←)</source>
        <translation>Un passo indietro (←)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Avvia</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Avvia o metti in pausa (Spazio)</translation>
    </message>
    <message>
        <source>One step on (→)</source>
        <translation>Un passo avanti (→)</translation>
    </message>
    <message>
        <source>J is the number that descent tries to lower: the mean loss of the training points, plus any penalty.</source>
        <translation>J è il numero che la discesa cerca di abbassare: la perdita media dei punti di addestramento, più l&apos;eventuale penalità.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Domande</translation>
    </message>
    <message>
        <source>Show the answer to a question that students often ask</source>
        <translation>Mostra la risposta a una domanda frequente degli studenti</translation>
    </message>
    <message>
        <source>Every control and card (O)</source>
        <translation>Tutti i controlli e i riquadri (O)</translation>
    </message>
    <message>
        <source>Step of the run</source>
        <translation>Passo della discesa</translation>
    </message>
    <message>
        <source>Download the scene</source>
        <translation>Scarica la scena</translation>
    </message>
    <message>
        <source>The scene has too many points for this page to hold its file.</source>
        <translation>La scena ha troppi punti perché questa pagina ne contenga il file.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>Stop presenting (Esc)</source>
        <translation>Termina la presentazione (Esc)</translation>
    </message>
    <message>
        <source>1 step/s</source>
        <translation>1 passo/s</translation>
    </message>
    <message>
        <source>speeding up</source>
        <translation>accelerando</translation>
    </message>
    <message>
        <source>fastest</source>
        <translation>al massimo</translation>
    </message>
    <message>
        <source>{n} steps/s</source>
        <translation>{n} passi/s</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>catching up: {step} of {wanted}</source>
        <translation>recupero: {step} di {wanted}</translation>
    </message>
    <message>
        <source>step {step}, epoch {epoch}</source>
        <translation>passo {step}, epoca {epoch}</translation>
    </message>
    <message>
        <source>step {step} of {steps}</source>
        <translation>passo {step} di {steps}</translation>
    </message>
    <message>
        <source>The green line is the exact solution. Press Play, and gradient descent moves the orange line towards it. Then click in points of your own, or drag η past the red mark.</source>
        <translation>La retta verde è la soluzione esatta. Premi Avvia: la discesa del gradiente le avvicina la retta arancione. Poi aggiungi punti con un clic, o trascina η oltre il segno rosso.</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Comincia qui</translation>
    </message>
    <message>
        <source>The outcome is hidden for now.</source>
        <translation>Per ora l&apos;esito è nascosto.</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Calcolo in corso</translation>
    </message>
    <message>
        <source>The cards still show the scene before your last change.</source>
        <translation>I riquadri mostrano ancora la scena prima dell&apos;ultima modifica.</translation>
    </message>
    <message>
        <source>Locked: L unlocks</source>
        <translation>Bloccato: L sblocca</translation>
    </message>
    <message>
        <source>This scene could not be computed. Undo goes back.</source>
        <translation>Non è stato possibile calcolare questa scena. Annulla torna indietro.</translation>
    </message>
    <message>
        <source>A bowl needs two weights, and this model has one.</source>
        <translation>Per una conca servono due pesi, e questo modello ne ha uno.</translation>
    </message>
    <message>
        <source>Use degree 1</source>
        <translation>Usa il grado 1</translation>
    </message>
    <message>
        <source>drag to turn</source>
        <translation>trascina per ruotare</translation>
    </message>
    <message>
        <source>The highest parts of J are cut off.</source>
        <translation>Le parti più alte di J sono tagliate.</translation>
    </message>
    <message>
        <source>above the top</source>
        <translation>oltre il bordo</translation>
    </message>
    <message>
        <source>J along d</source>
        <translation>J lungo d</translation>
    </message>
    <message>
        <source>prediction ŷ</source>
        <translation>previsione ŷ</translation>
    </message>
    <message>
        <source>ŷ: probability of the point&apos;s own class</source>
        <translation>ŷ: probabilità della classe del punto</translation>
    </message>
    <message>
        <source>loss ℓ</source>
        <translation>perdita ℓ</translation>
    </message>
    <message>
        <source>the loss if y = {target}</source>
        <translation>la perdita se y = {target}</translation>
    </message>
    <message>
        <source>p: probability given to the true class</source>
        <translation>p: probabilità data alla classe vera</translation>
    </message>
    <message>
        <source>mean {value}</source>
        <translation>media {value}</translation>
    </message>
    <message>
        <source>at the start: {value}</source>
        <translation>all&apos;inizio: {value}</translation>
    </message>
    <message>
        <source>↑ points higher up: {count}</source>
        <translation>↑ punti più in alto: {count}</translation>
    </message>
    <message>
        <source>click one</source>
        <translation>scegline una</translation>
    </message>
    <message>
        <source>The contours span the steepest and flattest directions. Steps are counted at the best η.</source>
        <translation>Curve di livello sulla direzione più ripida e la più piatta. I passi sono contati con l&apos;η migliore.</translation>
    </message>
    <message>
        <source>columns: {terms}</source>
        <translation>colonne: {terms}</translation>
    </message>
    <message>
        <source>steps: {count}</source>
        <translation>passi: {count}</translation>
    </message>
    <message>
        <source>training</source>
        <translation>addestramento</translation>
    </message>
    <message>
        <source>Only a few degrees are listed.</source>
        <translation>Sono elencati solo alcuni gradi.</translation>
    </message>
    <message>
        <source>Some rows do not fit on this card.</source>
        <translation>Alcune righe non entrano in questo riquadro.</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>validazione</translation>
    </message>
    <message>
        <source>test</source>
        <translation>prova</translation>
    </message>
    <message>
        <source>Choose by validation</source>
        <translation>Scegli per validazione</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>non noto</translation>
    </message>
    <message>
        <source>Choose the best</source>
        <translation>Scegli il migliore</translation>
    </message>
    <message>
        <source>On these points, gradlab cannot go beyond {model}.</source>
        <translation>Con questi punti gradlab deve fermarsi a {model}.</translation>
    </message>
    <message>
        <source>not verified</source>
        <translation>non verificato</translation>
    </message>
    <message>
        <source>no fit</source>
        <translation>nessun modello</translation>
    </message>
    <message>
        <source>underfits</source>
        <translation>sottoadatta</translation>
    </message>
    <message>
        <source>overfits</source>
        <translation>sovradatta</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Potenze</translation>
    </message>
    <message>
        <source>degree</source>
        <translation>grado</translation>
    </message>
    <message>
        <source>bias²</source>
        <translation>distorsione²</translation>
    </message>
    <message>
        <source>variance</source>
        <translation>varianza</translation>
    </message>
    <message>
        <source>model</source>
        <translation>modello</translation>
    </message>
    <message>
        <source>deg.</source>
        <translation>gr.</translation>
    </message>
    <message>
        <source>train.</source>
        <translation>addestr.</translation>
    </message>
    <message>
        <source>valid.</source>
        <translation>valid.</translation>
    </message>
    <message>
        <source>Green marks the lowest of these rows.</source>
        <translation>Il verde indica la più bassa di queste righe.</translation>
    </message>
    <message>
        <source>A ? after λ marks the lowest J found, which is not a verified minimum.</source>
        <translation>Un ? dopo λ indica la J più bassa trovata, che non è un minimo verificato.</translation>
    </message>
    <message>
        <source>Noise variance {noise}, outliers included.</source>
        <translation>Varianza del rumore {noise}, compresi i valori anomali.</translation>
    </message>
    <message>
        <source>Noise σ² = {noise}.</source>
        <translation>Rumore σ² = {noise}.</translation>
    </message>
    <message>
        <source>Bias² and variance here are for these x, held fixed.</source>
        <translation>Qui distorsione² e varianza sono per questi x, tenuti fissi.</translation>
    </message>
    <message>
        <source>Each refit has new x and new noise.</source>
        <translation>Ogni ripetizione ha nuovi x e nuovo rumore.</translation>
    </message>
    <message>
        <source>Each refit has the same x and new noise.</source>
        <translation>Ogni ripetizione ha gli stessi x e nuovo rumore.</translation>
    </message>
    <message>
        <source>{count} refits disagree on its class</source>
        <translation>classe contesa fra {count} adattamenti</translation>
    </message>
    <message>
        <source>earlier fits</source>
        <translation>curve precedenti</translation>
    </message>
    <message>
        <source>sample {number}</source>
        <translation>campione {number}</translation>
    </message>
    <message>
        <source>the fit to this sample</source>
        <translation>la curva di questo campione</translation>
    </message>
    <message>
        <source>{count} refits</source>
        <translation>{count} ripetizioni</translation>
    </message>
    <message>
        <source>their mean</source>
        <translation>la loro media</translation>
    </message>
    <message>
        <source>spread: ±√variance</source>
        <translation>dispersione: ±√varianza</translation>
    </message>
    <message>
        <source>Samples with no fit are left out.</source>
        <translation>I campioni senza adattamento sono esclusi.</translation>
    </message>
    <message>
        <source>width {value}</source>
        <translation>ampiezza {value}</translation>
    </message>
    <message>
        <source>Each refit draws from your points with repeats (the bootstrap).</source>
        <translation>Ogni ripetizione riestrae i tuoi punti con reinserimento (bootstrap).</translation>
    </message>
    <message>
        <source>mean of endlessly many</source>
        <translation>media su infiniti campioni</translation>
    </message>
    <message>
        <source>gap: bias</source>
        <translation>scarto: distorsione</translation>
    </message>
    <message>
        <source>Click to add points</source>
        <translation>Fai clic per aggiungere punti</translation>
    </message>
    <message>
        <source>{share} right</source>
        <translation>{share} corretti</translation>
    </message>
    <message>
        <source>There is no exact solution to show, so this is the descent ({optimiser}).</source>
        <translation>Non c&apos;è una soluzione esatta da mostrare: questa è la discesa ({optimiser}).</translation>
    </message>
    <message>
        <source>Press Play.</source>
        <translation>Premi Avvia.</translation>
    </message>
    <message>
        <source>A ring marks a mistake at the point&apos;s own values.</source>
        <translation>Un anello indica un errore con i valori propri del punto.</translation>
    </message>
    <message>
        <source>Kept set-ups are drawn on the map of two features.</source>
        <translation>Le configurazioni conservate compaiono sulla mappa di due variabili.</translation>
    </message>
    <message>
        <source>The bars are the residuals, and J is their mean square. The green line has the least J, called J*.</source>
        <translation>Le barre sono i residui, e J è la media dei loro quadrati. La linea verde ha la J minima, detta J*.</translation>
    </message>
    <message>
        <source>The orange line is the model&apos;s prediction of y. The bars are the residuals, and J is their mean square.</source>
        <translation>La retta arancione è la previsione di y. Le barre sono i residui, e J è la media dei loro quadrati.</translation>
    </message>
    <message>
        <source>training loss {value}</source>
        <translation>perdita di addestramento {value}</translation>
    </message>
    <message>
        <source>training: {share} right</source>
        <translation>addestramento: {share} corretti</translation>
    </message>
    <message>
        <source>Each bell lies on its side. The bar from a point to its bell is that point&apos;s density.</source>
        <translation>Ogni campana è coricata. La barra tra un punto e la sua campana è la densità di quel punto.</translation>
    </message>
    <message>
        <source>validation loss {value}</source>
        <translation>perdita di validazione {value}</translation>
    </message>
    <message>
        <source>To change the points here, first place them by two features.</source>
        <translation>Per modificare qui i punti, disponili prima secondo due variabili.</translation>
    </message>
    <message>
        <source>the next step&apos;s batch</source>
        <translation>il lotto del prossimo passo</translation>
    </message>
    <message>
        <source>Show every weight</source>
        <translation>Mostra tutti i pesi</translation>
    </message>
    <message>
        <source>all classes equally likely</source>
        <translation>classi equiprobabili</translation>
    </message>
    <message>
        <source>wave {number}</source>
        <translation>onda {number}</translation>
    </message>
    <message>
        <source>sigmoid&apos;s boundary</source>
        <translation>confine della sigmoide</translation>
    </message>
    <message>
        <source>others with the same J</source>
        <translation>altre con la stessa J</translation>
    </message>
    <message>
        <source>extrapolation</source>
        <translation>estrapolazione</translation>
    </message>
    <message>
        <source>validation residuals</source>
        <translation>residui di validazione</translation>
    </message>
    <message>
        <source>misclassified</source>
        <translation>errati</translation>
    </message>
    <message>
        <source>training mistake</source>
        <translation>errore in addestramento</translation>
    </message>
    <message>
        <source>step (log scale)</source>
        <translation>passo (scala log)</translation>
    </message>
    <message>
        <source>training loss</source>
        <translation>perdita di addestramento</translation>
    </message>
    <message>
        <source>validation loss</source>
        <translation>perdita di validazione</translation>
    </message>
    <message>
        <source>These come from a formula, without taking the steps. Drag the line.</source>
        <translation>Valori calcolati con una formula, senza fare i passi. Trascina la linea.</translation>
    </message>
    <message>
        <source>÷ 1000 steps</source>
        <translation>÷ 1000 passi</translation>
    </message>
    <message>
        <source>× 1000 steps</source>
        <translation>× 1000 passi</translation>
    </message>
    <message>
        <source>{name} = {formula}; by finite difference, {measured}.</source>
        <translation>{name} = {formula}; per differenze finite, {measured}.</translation>
    </message>
    <message>
        <source>{name} = {formula}; by finite difference, {measured} (to 10 decimals).</source>
        <translation>{name} = {formula}; per differenze finite, {measured} (a 10 decimali).</translation>
    </message>
    <message>
        <source>by row</source>
        <translation>per riga</translation>
    </message>
    <message>
        <source>all points</source>
        <translation>tutti i punti</translation>
    </message>
    <message>
        <source>point {number}</source>
        <translation>punto {number}</translation>
    </message>
    <message>
        <source>For class “{name}”, of the scores {scores}.</source>
        <translation>Per la classe «{name}», tra i punteggi {scores}.</translation>
    </message>
    <message>
        <source>Forward only</source>
        <translation>Solo in avanti</translation>
    </message>
    <message>
        <source>Back to ŷ</source>
        <translation>A ritroso fino a ŷ</translation>
    </message>
    <message>
        <source>Back to z</source>
        <translation>A ritroso fino a z</translation>
    </message>
    <message>
        <source>Back to the weights</source>
        <translation>A ritroso fino ai pesi</translation>
    </message>
    <message>
        <source>one neuron</source>
        <translation>un neurone</translation>
    </message>
    <message>
        <source>point</source>
        <translation>punto</translation>
    </message>
    <message>
        <source>points, class by class</source>
        <translation>punti, classe per classe</translation>
    </message>
    <message>
        <source>product</source>
        <translation>prodotto</translation>
    </message>
    <message>
        <source>Pᵢ is the probability that point i&apos;s own label gets.</source>
        <translation>Pᵢ è la probabilità data all&apos;etichetta vera del punto i.</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>all&apos;inizio</translation>
    </message>
    <message>
        <source>P = product of the Pᵢ</source>
        <translation>P = prodotto delle Pᵢ</translation>
    </message>
    <message>
        <source>Bars for {shown} of the {all} points.</source>
        <translation>Barre per {shown} dei {all} punti.</translation>
    </message>
    <message>
        <source>penalty</source>
        <translation>penalità</translation>
    </message>
    <message>
        <source>log scale</source>
        <translation>scala log</translation>
    </message>
    <message>
        <source>J (log scale)</source>
        <translation>J (scala log)</translation>
    </message>
    <message>
        <source>J is the mean loss of the points, plus the penalty.</source>
        <translation>J è la perdita media dei punti, più la penalità.</translation>
    </message>
    <message>
        <source>J is the mean loss of the points.</source>
        <translation>J è la perdita media dei punti.</translation>
    </message>
    <message>
        <source>Descent lowers it a step at a time, if the steps are small enough.</source>
        <translation>La discesa la abbassa un passo alla volta, se i passi sono abbastanza piccoli.</translation>
    </message>
    <message>
        <source>least possible in training: {value}</source>
        <translation>minimo possibile in addestramento: {value}</translation>
    </message>
    <message>
        <source>least possible: {value}</source>
        <translation>minimo possibile: {value}</translation>
    </message>
    <message>
        <source>loss (log scale)</source>
        <translation>perdita (scala log)</translation>
    </message>
    <message>
        <source>least possible J: {value}</source>
        <translation>J minima possibile: {value}</translation>
    </message>
    <message>
        <source>J = training loss + penalty</source>
        <translation>J = perdita + penalità</translation>
    </message>
    <message>
        <source>Loss and distance</source>
        <translation>Perdita e distanza</translation>
    </message>
    <message>
        <source>Distance by step</source>
        <translation>Distanza per passo</translation>
    </message>
    <message>
        <source>The coloured curves are J − J*, where each model has its own J*.</source>
        <translation>Le curve colorate sono J − J*, e ogni modello ha la propria J*.</translation>
    </message>
    <message>
        <source>The coloured curves are J − J*.</source>
        <translation>Le curve colorate sono J − J*.</translation>
    </message>
    <message>
        <source>least possible for the present model: {value}</source>
        <translation>minimo possibile per il modello attuale: {value}</translation>
    </message>
    <message>
        <source>least at step {step}</source>
        <translation>minima al passo {step}</translation>
    </message>
    <message>
        <source>least at the last step</source>
        <translation>minima all&apos;ultimo passo</translation>
    </message>
    <message>
        <source>guaranteed: J stays below this</source>
        <translation>garantito: J resta qui sotto</translation>
    </message>
    <message>
        <source>falls to {value}</source>
        <translation>scende fino a {value}</translation>
    </message>
    <message>
        <source>reaches w*</source>
        <translation>raggiunge w*</translation>
    </message>
    <message>
        <source>thrown out</source>
        <translation>respinto</translation>
    </message>
    <message>
        <source>predicted: × {factor} per step</source>
        <translation>previsto: × {factor} a passo</translation>
    </message>
    <message>
        <source>predicted near w*: × {factor} per step</source>
        <translation>previsto vicino a w*: × {factor} a passo</translation>
    </message>
    <message>
        <source>step</source>
        <translation>passo</translation>
    </message>
    <message>
        <source>share left</source>
        <translation>quota rimasta</translation>
    </message>
    <message>
        <source>steepest</source>
        <translation>più ripida</translation>
    </message>
    <message>
        <source>flattest</source>
        <translation>più piatta</translation>
    </message>
    <message>
        <source>These factors use the curvature at w*, so they hold only near w*.</source>
        <translation>Questi fattori usano la curvatura in w*, quindi valgono solo vicino a w*.</translation>
    </message>
    <message>
        <source>Only plain gradient descent multiplies each distance by a fixed factor.</source>
        <translation>Solo la discesa del gradiente semplice moltiplica ogni distanza per un fattore fisso.</translation>
    </message>
    <message>
        <source>X and w are scaled.</source>
        <translation>X e w sono riscalati.</translation>
    </message>
    <message>
        <source>With fewer than {count} points, an estimate of the variance would be mostly noise.</source>
        <translation>Con meno di {count} punti, una stima della varianza sarebbe quasi solo rumore.</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>rumore</translation>
    </message>
    <message>
        <source>their sum</source>
        <translation>la loro somma</translation>
    </message>
    <message>
        <source>measured on refits</source>
        <translation>misurato sulle ripetizioni</translation>
    </message>
    <message>
        <source>Show fits to other samples</source>
        <translation>Mostra con altri campioni</translation>
    </message>
    <message>
        <source>estimated, over fresh x</source>
        <translation>stima, con x nuove</translation>
    </message>
    <message>
        <source>Bias² + variance + noise: {parts} ≈ {total}</source>
        <translation>Distorsione² + varianza + rumore: {parts} ≈ {total}</translation>
    </message>
    <message>
        <source>This card splits the squared error into bias², variance and noise. For a classifier, the variance shows in its fits to other samples.</source>
        <translation>Questo riquadro scompone l&apos;errore quadratico in distorsione², varianza e rumore. La varianza di un classificatore si vede adattandolo ad altri campioni.</translation>
    </message>
    <message>
        <source>No estimate is drawn where it would depend on a few extreme refits, or on refits that are not unique.</source>
        <translation>La stima è omessa dove dipenderebbe da poche ripetizioni estreme o senza soluzione unica.</translation>
    </message>
    <message>
        <source>Variance of bootstrap refits. Without the true function, bias and noise cannot be told apart.</source>
        <translation>Varianza delle ripetizioni bootstrap. Senza la funzione vera, distorsione e rumore non si distinguono.</translation>
    </message>
    <message>
        <source>mean over the validation points</source>
        <translation>media sui punti di validazione</translation>
    </message>
    <message>
        <source>mean over the training points</source>
        <translation>media sui punti di addestramento</translation>
    </message>
    <message>
        <source>Here: variance {variance}. Beside it, bias² is too small for {refits} refits to measure.</source>
        <translation>Qui: varianza {variance}. Al confronto la distorsione² è troppo piccola per misurarla con {refits} ripetizioni.</translation>
    </message>
    <message>
        <source>set</source>
        <translation>insieme</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>perdita</translation>
    </message>
    <message>
        <source>“{value}” is not a date such as 2026-02-28.</source>
        <translation>“{value}” non è una data come 2026-02-28.</translation>
    </message>
    <message>
        <source>There is no class “{name}”. The classes are: {names}.</source>
        <translation>Non c&apos;è una classe “{name}”. Le classi sono: {names}.</translation>
    </message>
    <message>
        <source>“{value}” is not a number.</source>
        <translation>“{value}” non è un numero.</translation>
    </message>
    <message>
        <source>Table of points</source>
        <translation>Tabella dei punti</translation>
    </message>
    <message>
        <source>The first {shown} of {all} points.</source>
        <translation>I primi {shown} di {all} punti.</translation>
    </message>
    <message>
        <source>actual {name}</source>
        <translation>{name} reale</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>previsto</translation>
    </message>
    <message>
        <source>A hollow point marks a prediction that is off the plot ({count} of {all}).</source>
        <translation>Un punto vuoto indica una previsione fuori dal grafico ({count} su {all}).</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>perfetto</translation>
    </message>
    <message>
        <source>training RMSE {value}</source>
        <translation>RMSE in addestramento {value}</translation>
    </message>
    <message>
        <source>{points}, {fit}. Always answering “{name}” would get {share} right.</source>
        <translation>{points}, {fit}. Rispondendo sempre «{name}», le risposte corrette sarebbero: {share}.</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>precisione</translation>
    </message>
    <message>
        <source>column {name}</source>
        <translation>colonna {name}</translation>
    </message>
    <message>
        <source>column of ones</source>
        <translation>colonna di uni</translation>
    </message>
    <message>
        <source>length {value}</source>
        <translation>lunghezza {value}</translation>
    </message>
    <message>
        <source>At w*, Xᵀr equals −λ{matrix}w = {value}.</source>
        <translation>In w*, Xᵀr è uguale a −λ{matrix}w = {value}.</translation>
    </message>
    <message>
        <source>The floor shows 2 of the {rank} dimensions of Xw.</source>
        <translation>Il piano mostra 2 delle {rank} dimensioni di Xw.</translation>
    </message>
    <message>
        <source>Height drawn × {factor}.</source>
        <translation>Altezza disegnata × {factor}.</translation>
    </message>
    <message>
        <source>arrived</source>
        <translation>arrivata</translation>
    </message>
    <message>
        <source>goal: step {step}</source>
        <translation>obiettivo: passo {step}</translation>
    </message>
    <message>
        <source>Keep this run, then change η or the optimiser to race against it.</source>
        <translation>Per una gara, conservala e cambia η o l&apos;ottimizzatore.</translation>
    </message>
    <message>
        <source>steps to w*</source>
        <translation>passi fino a w*</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>alla fine</translation>
    </message>
    <message>
        <source>at step</source>
        <translation>al passo</translation>
    </message>
    <message>
        <source>varies</source>
        <translation>varia</translation>
    </message>
    <message>
        <source>the larger of the two</source>
        <translation>il maggiore dei due</translation>
    </message>
    <message>
        <source>best η = {eta}</source>
        <translation>miglior η = {eta}</translation>
    </message>
    <message>
        <source>inertia β</source>
        <translation>inerzia β</translation>
    </message>
    <message>
        <source>× {factor} per step</source>
        <translation>× {factor} a passo</translation>
    </message>
    <message>
        <source>The factors hold in the long run. A deeper blue is faster.</source>
        <translation>I fattori valgono a lungo andare. Dove il blu è più intenso si converge prima.</translation>
    </message>
    <message>
        <source>w* repels</source>
        <translation>w* instabile</translation>
    </message>
    <message>
        <source>learning rate η</source>
        <translation>passo di apprendimento η</translation>
    </message>
    <message>
        <source>factor per step</source>
        <translation>fattore a passo</translation>
    </message>
    <message>
        <source>diverges</source>
        <translation>diverge</translation>
    </message>
    <message>
        <source>w* repels beyond {eta}</source>
        <translation>w* instabile oltre {eta}</translation>
    </message>
    <message>
        <source>The factors hold only near w*.</source>
        <translation>I fattori valgono solo vicino a w*.</translation>
    </message>
    <message>
        <source>The factors hold only near w*. Up to 2/L, J falls from any start.</source>
        <translation>I fattori valgono solo vicino a w*. Fino a 2/L, J cala da ogni partenza.</translation>
    </message>
    <message>
        <source>towards w*</source>
        <translation>verso w*</translation>
    </message>
    <message>
        <source>along the path</source>
        <translation>lungo il percorso</translation>
    </message>
    <message>
        <source>across</source>
        <translation>di traverso</translation>
    </message>
    <message>
        <source>steepest direction</source>
        <translation>direzione più ripida</translation>
    </message>
    <message>
        <source>second steepest</source>
        <translation>seconda più ripida</translation>
    </message>
    <message>
        <source>This is a flat slice through the space of {size} weights. The path is projected onto it.</source>
        <translation>È una sezione piana dello spazio di {size} pesi. Il percorso vi è proiettato sopra.</translation>
    </message>
    <message>
        <source>A low point of the slice need not be a minimum of J.</source>
        <translation>Un avvallamento della sezione può non essere un minimo di J.</translation>
    </message>
    <message>
        <source>This slice through the run&apos;s end shows {share} of the movement of {size} weights. The path is projected onto it.</source>
        <translation>La sezione passa per il punto finale, e il percorso vi è proiettato. Quota visibile del moto dei {size} pesi: {share}.</translation>
    </message>
    <message>
        <source>{size} weights share two axes. J at the dot is exact, but ★ may be much further than it looks.</source>
        <translation>{size} pesi su due soli assi. Nel pallino J è esatta, ma ★ può essere molto più lontana di quanto sembri.</translation>
    </message>
    <message>
        <source>main direction</source>
        <translation>direzione principale</translation>
    </message>
    <message>
        <source>second direction</source>
        <translation>2ª direzione</translation>
    </message>
    <message>
        <source>all other directions</source>
        <translation>le altre direzioni</translation>
    </message>
    <message>
        <source>The values of this weight&apos;s term are too small or too large to draw its effect.</source>
        <translation>I valori del termine di questo peso sono troppo piccoli o troppo grandi per disegnarne l&apos;effetto.</translation>
    </message>
    <message>
        <source>scaled</source>
        <translation>riscalato</translation>
    </message>
    <message>
        <source>change in {weight}</source>
        <translation>variazione di {weight}</translation>
    </message>
    <message>
        <source>★ is w*</source>
        <translation>★ è w*</translation>
    </message>
    <message>
        <source>★ is w*. Drag sideways</source>
        <translation>★ è w*. Trascina di lato</translation>
    </message>
    <message>
        <source>Weight across</source>
        <translation>Peso in orizzontale</translation>
    </message>
    <message>
        <source>Weight up</source>
        <translation>Peso in verticale</translation>
    </message>
    <message>
        <source>Add ridge</source>
        <translation>Aggiungi ridge</translation>
    </message>
    <message>
        <source>Reset “{setting}”</source>
        <translation>Ripristina “{setting}”</translation>
    </message>
    <message>
        <source>The theory behind this card does not cover the setting “{setting}”.</source>
        <translation>La teoria su cui si basa questo riquadro non copre l&apos;impostazione «{setting}».</translation>
    </message>
    <message>
        <source>This card shows hidden layers, and the model has none.</source>
        <translation>Questo riquadro mostra gli strati nascosti, e il modello non ne ha.</translation>
    </message>
    <message>
        <source>This card needs an exact solution, or one weight for each term. A network has neither.</source>
        <translation>Questo riquadro richiede una soluzione esatta, o un peso per ogni termine. Una rete non ha né l&apos;una né l&apos;altro.</translation>
    </message>
    <message>
        <source>This card needs a smooth curvature at w*. With this loss or penalty, the curvature of J jumps.</source>
        <translation>Questo riquadro richiede una curvatura regolare in w*. Con questa perdita o penalità, la curvatura di J fa dei salti.</translation>
    </message>
    <message>
        <source>This card shows the cross-entropy, and the model uses another loss.</source>
        <translation>Questo riquadro mostra l&apos;entropia incrociata, e il modello usa un&apos;altra perdita.</translation>
    </message>
    <message>
        <source>This card shows what a penalty does, and no weight is penalised.</source>
        <translation>Questo riquadro mostra l&apos;effetto di una penalità, e nessun peso è penalizzato.</translation>
    </message>
    <message>
        <source>This card holds only for least squares, where J is a bowl with the same curvature at every place.</source>
        <translation>Questo riquadro vale solo per i minimi quadrati, dove J è una conca con la stessa curvatura in ogni punto.</translation>
    </message>
    <message>
        <source>This card measures from the exact solution. There is none here, because some classes can be separated perfectly.</source>
        <translation>Questo riquadro misura dalla soluzione esatta, che qui non esiste perché alcune classi si possono separare perfettamente.</translation>
    </message>
    <message>
        <source>This card measures from the exact solution, and here many different weights share the minimum of J.</source>
        <translation>Questo riquadro misura dalla soluzione esatta, e qui molti pesi diversi danno lo stesso minimo di J.</translation>
    </message>
    <message>
        <source>This card measures from the exact solution, which is not known here.</source>
        <translation>Questo riquadro misura dalla soluzione esatta, che qui non è nota.</translation>
    </message>
    <message>
        <source>Use the usual loss and penalty</source>
        <translation>Usa perdita e penalità consuete</translation>
    </message>
    <message>
        <source>Add a hidden layer</source>
        <translation>Aggiungi uno strato nascosto</translation>
    </message>
    <message>
        <source>This theorem needs all the points at each step, and this run takes batches.</source>
        <translation>Questo teorema richiede tutti i punti a ogni passo, e qui se ne usa solo una parte.</translation>
    </message>
    <message>
        <source>This theorem needs a fixed η, and the decay shrinks it at each step.</source>
        <translation>Questo teorema richiede un η fisso, mentre qui η cala a ogni passo.</translation>
    </message>
    <message>
        <source>Use plain gradient descent</source>
        <translation>Usa la discesa semplice</translation>
    </message>
    <message>
        <source>Remove the hidden layers</source>
        <translation>Togli gli strati nascosti</translation>
    </message>
    <message>
        <source>Use the logistic model</source>
        <translation>Usa il modello logistico</translation>
    </message>
    <message>
        <source>Add a penalty</source>
        <translation>Aggiungi una penalità</translation>
    </message>
    <message>
        <source>Needs points with classes</source>
        <translation>Servono punti divisi in classi</translation>
    </message>
    <message>
        <source>Needs points without classes</source>
        <translation>Servono punti senza classi</translation>
    </message>
    <message>
        <source>Needs a hidden layer</source>
        <translation>Serve uno strato nascosto</translation>
    </message>
    <message>
        <source>Needs a model without hidden layers</source>
        <translation>Serve un modello senza strati nascosti</translation>
    </message>
    <message>
        <source>Needs a model that is linear in its weights</source>
        <translation>Serve un modello lineare nei pesi</translation>
    </message>
    <message>
        <source>Needs the usual settings</source>
        <translation>Servono le impostazioni consuete</translation>
    </message>
    <message>
        <source>Needs least squares</source>
        <translation>Servono i minimi quadrati</translation>
    </message>
    <message>
        <source>Needs an exact solution</source>
        <translation>Serve una soluzione esatta</translation>
    </message>
    <message>
        <source>Needs a smooth loss and penalty</source>
        <translation>Servono perdita e penalità lisce</translation>
    </message>
    <message>
        <source>Needs the cross-entropy loss</source>
        <translation>Serve l&apos;entropia incrociata</translation>
    </message>
    <message>
        <source>Needs exactly two classes</source>
        <translation>Servono esattamente due classi</translation>
    </message>
    <message>
        <source>Needs regression or the logistic model</source>
        <translation>Serve la regressione o il modello logistico</translation>
    </message>
    <message>
        <source>Needs a penalty λ</source>
        <translation>Serve una penalità λ</translation>
    </message>
    <message>
        <source>Needs plain gradient descent</source>
        <translation>Serve la discesa del gradiente semplice</translation>
    </message>
    <message>
        <source>Needs plain gradient descent or momentum</source>
        <translation>Richiede la discesa semplice o il momento</translation>
    </message>
    <message>
        <source>Needs a degree in place of the formula</source>
        <translation>Serve un grado al posto della formula</translation>
    </message>
    <message>
        <source>Needs at least two weights</source>
        <translation>Servono almeno due pesi</translation>
    </message>
    <message>
        <source>This card needs a model that is linear in its weights, and this formula is not.</source>
        <translation>Questo riquadro richiede un modello lineare nei pesi, e questa formula non lo è.</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>This card shows classes and their probabilities, so it needs a classifier.</source>
        <translation>Questo riquadro mostra le classi e le loro probabilità, quindi richiede un classificatore.</translation>
    </message>
    <message>
        <source>This card is for a model that predicts a number, and these points have classes.</source>
        <translation>Questo riquadro è per un modello che prevede un numero, mentre questi punti hanno delle classi.</translation>
    </message>
    <message>
        <source>Use least squares</source>
        <translation>Usa i minimi quadrati</translation>
    </message>
    <message>
        <source>Remove the formula</source>
        <translation>Togli la formula</translation>
    </message>
    <message>
        <source>This card compares degrees, and a formula has no degree.</source>
        <translation>Questo riquadro confronta i gradi, e una formula non ha un grado.</translation>
    </message>
    <message>
        <source>This card cannot show more than two classes, and there are {count}.</source>
        <translation>Questo riquadro non può mostrare più di due classi, e qui sono {count}.</translation>
    </message>
    <message>
        <source>This card needs one score for each point, and softmax gives one for each class.</source>
        <translation>A questo riquadro serve un solo punteggio per punto, mentre softmax ne dà uno per ogni classe.</translation>
    </message>
    <message>
        <source>This card is about plain gradient descent and momentum, and the optimiser is {optimiser}.</source>
        <translation>Questo riquadro riguarda la discesa semplice e il metodo del momento, mentre l&apos;ottimizzatore è {optimiser}.</translation>
    </message>
    <message>
        <source>This theorem is about plain gradient descent, and the optimiser is {optimiser}.</source>
        <translation>Questo teorema riguarda la discesa semplice del gradiente, e l&apos;ottimizzatore è {optimiser}.</translation>
    </message>
    <message>
        <source>Use gradient descent</source>
        <translation>Usa la discesa del gradiente</translation>
    </message>
    <message>
        <source>Cover the test set</source>
        <translation>Copri l&apos;insieme di prova</translation>
    </message>
    <message>
        <source>Reveal the test set</source>
        <translation>Scopri l&apos;insieme di prova</translation>
    </message>
    <message>
        <source>looks at the test set: {n}</source>
        <translation>sguardi all&apos;insieme di prova: {n}</translation>
    </message>
    <message>
        <source>The generator drew the held-out points, so they do not follow your edits.</source>
        <translation>I punti tenuti da parte vengono dal generatore, quindi non seguono le tue modifiche.</translation>
    </message>
    <message>
        <source>score z</source>
        <translation>punteggio z</translation>
    </message>
    <message>
        <source>Points adjusted by the exact solution to {values}.</source>
        <translation>Punti riportati dalla soluzione esatta a {values}.</translation>
    </message>
    <message>
        <source>Held at the selected point: {values}.</source>
        <translation>Fisse al punto selezionato: {values}.</translation>
    </message>
    <message>
        <source>Held at typical values: {values}.</source>
        <translation>Fisse a valori tipici: {values}.</translation>
    </message>
    <message>
        <source>Held at the mean: {values}.</source>
        <translation>Fisse alla media: {values}.</translation>
    </message>
    <message>
        <source>The boundaries are drawn for those values, so they need not separate these points.</source>
        <translation>Le frontiere sono disegnate per quei valori, quindi possono non separare questi punti.</translation>
    </message>
    <message>
        <source>Each point has other values, so its distance from the curve is not its residual.</source>
        <translation>Ogni punto ha altri valori, quindi la sua distanza dalla curva non è il suo residuo.</translation>
    </message>
    <message>
        <source>{values} and {more} more</source>
        <translation>{values} e altre {more}</translation>
    </message>
    <message>
        <source>probability</source>
        <translation>probabilità</translation>
    </message>
    <message>
        <source>{name}, adjusted</source>
        <translation>{name}, aggiustato</translation>
    </message>
    <message>
        <source>same x, different labels</source>
        <translation>stessa x, etichette diverse</translation>
    </message>
    <message>
        <source>← {count} of {all} further out</source>
        <translation>← {count} su {all} più in là</translation>
    </message>
    <message>
        <source>{count} of {all} further out →</source>
        <translation>{count} su {all} più in là →</translation>
    </message>
    <message>
        <source>hollow: validation</source>
        <translation>vuoti: validazione</translation>
    </message>
    <message>
        <source>Test points kept covered: {count}.</source>
        <translation>Punti di prova tenuti coperti: {count}.</translation>
    </message>
    <message>
        <source>true function</source>
        <translation>funzione vera</translation>
    </message>
    <message>
        <source>true function before your edits</source>
        <translation>funzione vera prima delle modifiche</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Asse orizzontale</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Asse verticale</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Colora per</translation>
    </message>
    <message>
        <source>computing… these are the old results</source>
        <translation>calcolo in corso… questi sono i risultati precedenti</translation>
    </message>
    <message>
        <source>computing {done} of {total}…</source>
        <translation>calcolo {done} di {total}…</translation>
    </message>
    <message>
        <source>Errors of exact solutions, not of the descent.</source>
        <translation>Errori delle soluzioni esatte, non della discesa.</translation>
    </message>
    <message>
        <source>λ (log scale)</source>
        <translation>λ (scala log)</translation>
    </message>
    <message>
        <source>With {model}, the error is already within 1% of the best.</source>
        <translation>Già con {model} l&apos;errore è entro l&apos;1% dal migliore.</translation>
    </message>
    <message>
        <source>This penalty keeps the weights small, so it can hide some overfitting.</source>
        <translation>Tiene piccoli i pesi, e può celare il sovradattamento.</translation>
    </message>
    <message>
        <source>{model} is better</source>
        <translation>meglio: {model}</translation>
    </message>
    <message>
        <source>A learning curve needs more points.</source>
        <translation>Una curva di apprendimento richiede più punti.</translation>
    </message>
    <message>
        <source>training points (log scale)</source>
        <translation>punti di addestramento (scala log)</translation>
    </message>
    <message>
        <source>now {count}</source>
        <translation>ora {count}</translation>
    </message>
    <message>
        <source>with {count}</source>
        <translation>con {count}</translation>
    </message>
    <message>
        <source>Medians of exact solutions for fresh samples from the same rule.</source>
        <translation>Mediane delle soluzioni esatte su nuovi campioni della stessa regola.</translation>
    </message>
    <message>
        <source>Medians of exact solutions for parts of the training points, scored on the validation points.</source>
        <translation>Mediane delle soluzioni esatte su parti dei punti di addestramento, valutate sui punti di validazione.</translation>
    </message>
    <message>
        <source>Medians of exact solutions for random parts of your points, scored on the rest.</source>
        <translation>Mediane delle soluzioni esatte su parti casuali dei tuoi punti, valutate sui restanti.</translation>
    </message>
    <message>
        <source>Samples of classes are often separable, so their solutions have ridge λ = {ridge} on standardised terms.</source>
        <translation>Nei campioni le classi sono spesso separabili, quindi le soluzioni hanno ridge con λ = {ridge} sui termini standardizzati.</translation>
    </message>
    <message>
        <source>A sample has at most {count} points.</source>
        <translation>Un campione ha al massimo {count} punti.</translation>
    </message>
    <message>
        <source>degree {degree}</source>
        <translation>grado {degree}</translation>
    </message>
    <message>
        <source>solid: new points</source>
        <translation>continua: punti nuovi</translation>
    </message>
    <message>
        <source>dashed: training</source>
        <translation>tratteggio: addestramento</translation>
    </message>
    <message>
        <source>That is why the curves stop short of “now”.</source>
        <translation>Per questo le curve si fermano prima di «ora».</translation>
    </message>
    <message>
        <source>Points that a sample&apos;s fit cannot score are left out.</source>
        <translation>Sono esclusi i punti che l&apos;adattamento di un campione non può valutare.</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>peso</translation>
    </message>
    <message>
        <source>scaled weight</source>
        <translation>peso riscalato</translation>
    </message>
    <message>
        <source>{name} (± log)</source>
        <translation>{name} (± log)</translation>
    </message>
    <message>
        <source>step {step} → {next}</source>
        <translation>passo {step} → {next}</translation>
    </message>
    <message>
        <source>∇J from this step&apos;s batch of {size}</source>
        <translation>∇J dal lotto di {size} di questo passo</translation>
    </message>
    <message>
        <source>{eta}, where J stops falling along the line</source>
        <translation>{eta}, dove J smette di scendere lungo la retta</translation>
    </message>
    <message>
        <source>weights as descent sees them</source>
        <translation>pesi come li vede la discesa</translation>
    </message>
    <message>
        <source>w, step {step}</source>
        <translation>w, passo {step}</translation>
    </message>
    <message>
        <source>shrink</source>
        <translation>riduci</translation>
    </message>
    <message>
        <source>before</source>
        <translation>prima</translation>
    </message>
    <message>
        <source>drag the start ○</source>
        <translation>trascina la partenza ○</translation>
    </message>
    <message>
        <source>Each place is one choice of weights. A contour joins choices with the same J, and ★ is the exact solution.</source>
        <translation>Ogni punto è una scelta dei pesi. Una curva di livello unisce le scelte con la stessa J, e ★ è la soluzione esatta.</translation>
    </message>
    <message>
        <source>The curve gives J for each value of the one weight, and ★ is the exact solution.</source>
        <translation>La curva dà J per ogni valore dell&apos;unico peso, e ★ è la soluzione esatta.</translation>
    </message>
    <message>
        <source>The dashed axes of the bowl are the eigenvectors of the Hessian.</source>
        <translation>Gli assi tratteggiati della conca sono gli autovettori dell&apos;hessiana.</translation>
    </message>
    <message>
        <source>start</source>
        <translation>partenza</translation>
    </message>
    <message>
        <source>all the same J</source>
        <translation>tutti con la stessa J</translation>
    </message>
    <message>
        <source>w* nearest to 0</source>
        <translation>il w* più vicino a 0</translation>
    </message>
    <message>
        <source>w*: many equally good fits</source>
        <translation>w*: molti modelli ugualmente buoni</translation>
    </message>
    <message>
        <source>off this slice</source>
        <translation>fuori dalla sezione</translation>
    </message>
    <message>
        <source>{distance} off this slice</source>
        <translation>a {distance} da questa sezione</translation>
    </message>
    <message>
        <source>from the side</source>
        <translation>di lato</translation>
    </message>
    <message>
        <source>steepest: L = {value}</source>
        <translation>più ripida: L = {value}</translation>
    </message>
    <message>
        <source>flattest: μ = {value}</source>
        <translation>più piatta: μ = {value}</translation>
    </message>
    <message>
        <source>carried</source>
        <translation>ereditato</translation>
    </message>
    <message>
        <source>gradient ahead, −η∇J</source>
        <translation>gradiente più avanti, −η∇J</translation>
    </message>
    <message>
        <source>usual step, −η∇J</source>
        <translation>solito passo, −η∇J</translation>
    </message>
    <message>
        <source>carried from the previous step</source>
        <translation>dal passo precedente</translation>
    </message>
    <message>
        <source>next step</source>
        <translation>prossimo passo</translation>
    </message>
    <message>
        <source>The points&apos; shares are not drawn, because a step here is not −η∇J.</source>
        <translation>I contributi dei punti non sono disegnati, perché qui un passo non è −η∇J.</translation>
    </message>
    <message>
        <source>For the next step, the search finds η = {eta}.</source>
        <translation>Per il prossimo passo la ricerca trova η = {eta}.</translation>
    </message>
    <message>
        <source>on the batch</source>
        <translation>sul lotto</translation>
    </message>
    <message>
        <source>step on all points</source>
        <translation>passo su tutti i punti</translation>
    </message>
    <message>
        <source>curvature at w*: {value}</source>
        <translation>curvatura in w*: {value}</translation>
    </message>
    <message>
        <source>steeper: {value}</source>
        <translation>più ripida: {value}</translation>
    </message>
    <message>
        <source>flatter: {value}</source>
        <translation>più piatta: {value}</translation>
    </message>
    <message>
        <source>steeper at w*: {value}</source>
        <translation>più ripida in w*: {value}</translation>
    </message>
    <message>
        <source>flatter at w*: {value}</source>
        <translation>più piatta in w*: {value}</translation>
    </message>
    <message>
        <source>same curvature: {value}</source>
        <translation>stessa curvatura: {value}</translation>
    </message>
    <message>
        <source>each point&apos;s share</source>
        <translation>quota di ogni punto</translation>
    </message>
    <message>
        <source>their sum, −η∇J</source>
        <translation>la loro somma, −η∇J</translation>
    </message>
    <message>
        <source>the penalty&apos;s share</source>
        <translation>quota della penalità</translation>
    </message>
    <message>
        <source>Choose what this card shows</source>
        <translation>Scegli che cosa mostrare in questo riquadro</translation>
    </message>
    <message>
        <source>Fit the axes to the contents</source>
        <translation>Adatta gli assi al contenuto</translation>
    </message>
    <message>
        <source>Options, zoom and export</source>
        <translation>Opzioni, zoom ed esportazione</translation>
    </message>
    <message>
        <source>Enlarge this card, or put it back</source>
        <translation>Ingrandisci questo riquadro, o rimettilo a posto</translation>
    </message>
    <message>
        <source>See an example</source>
        <translation>Vedi un esempio</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Un esempio</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>Emphasise</source>
        <translation>Metti in risalto</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Aumenta lo zoom</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Riduci lo zoom</translation>
    </message>
    <message>
        <source>Export this card…</source>
        <translation>Esporta questo riquadro…</translation>
    </message>
    <message>
        <source>What do you predict?</source>
        <translation>Che cosa prevedi?</translation>
    </message>
    <message>
        <source>There is no exact solution to report. Press Play to follow the descent.</source>
        <translation>Non c&apos;è una soluzione esatta da riportare. Premi Avvia per seguire la discesa.</translation>
    </message>
    <message>
        <source>Go to its last step</source>
        <translation>Vai all&apos;ultimo passo</translation>
    </message>
    <message>
        <source>There is no fit to show yet.</source>
        <translation>Non c&apos;è ancora una soluzione da mostrare.</translation>
    </message>
    <message>
        <source>Data and fit</source>
        <translation>Dati e modello</translation>
    </message>
    <message>
        <source>The points, and the curve or boundary that the model fits to them.</source>
        <translation>I punti, con la curva o la frontiera che il modello ne ricava.</translation>
    </message>
    <message>
        <source>Each dot is one point of the data. A curve shows the model&apos;s prediction ŷ: orange for the descent at the present step, and green for the exact solution, which has the least possible J. J is the mean loss of the training points, plus any penalty. A vertical bar is a residual, the gap between a point and its prediction. On a map of classes, the shading shows the probabilities, and the line is the boundary where the predicted class changes. For least squares, the card&apos;s options can show two bands. At any one x, the confidence band holds the true curve in 95% of samples, and the prediction band holds 95% of new points.</source>
        <translation>Ogni pallino è un punto dei dati. Le curve mostrano la previsione ŷ del modello: in arancione la discesa al passo attuale, in verde la soluzione esatta, che ha la J più bassa possibile. J è la perdita media sui punti di addestramento, più l&apos;eventuale penalità. Una barra verticale è un residuo, cioè lo scarto fra un punto e la sua previsione. Nella mappa delle classi il colore di fondo indica le probabilità, e la linea è la frontiera dove cambia la classe prevista. Per i minimi quadrati, le opzioni del riquadro possono mostrare due bande. Fissato un valore di x, la banda di confidenza contiene la curva vera nel 95% dei campioni, e la banda di previsione contiene il 95% dei punti nuovi.</translation>
    </message>
    <message>
        <source>What the model predicts for each point, compared with the true answer.</source>
        <translation>La previsione del modello per ogni punto, a confronto con la risposta vera.</translation>
    </message>
    <message>
        <source>When the model predicts a number, each dot is a training point, with its true value across and its prediction up. A perfect prediction lies on the dashed diagonal. When the model predicts a class, a table counts the points by their true class and their predicted class, so the diagonal holds the right answers. Precision is the share of the predictions of a class that are right, and recall is the share of that class&apos;s points that are found.</source>
        <translation>Se il modello prevede un numero, ogni pallino è un punto di addestramento, con il valore vero in orizzontale e la previsione in verticale. Una previsione perfetta cade sulla diagonale tratteggiata. Se prevede una classe, una tabella conta i punti per classe vera e classe prevista, perciò le risposte giuste stanno sulla diagonale. La precisione dice quante delle previsioni di una classe sono giuste, e il richiamo quanti dei punti di quella classe vengono trovati.</translation>
    </message>
    <message>
        <source>Plot of residuals</source>
        <translation>Grafico dei residui</translation>
    </message>
    <message>
        <source>What the model gets wrong at each point, where a pattern shows what it missed.</source>
        <translation>Di quanto sbaglia il modello in ogni punto: una regolarità rivela che cosa gli è sfuggito.</translation>
    </message>
    <message>
        <source>Each dot is a training point, placed by its residual: the prediction ŷ minus the true value y. The axis runs downward, so points above the fit are drawn above 0. If the model suits the points, the dots scatter around 0 with no pattern. A curve suggests a missing term, a funnel suggests noise that changes in size, and a dot far from the rest is an outlier. The card&apos;s options put x or ŷ along the horizontal axis.</source>
        <translation>Ogni pallino è un punto di addestramento, collocato secondo il suo residuo: la previsione ŷ meno il valore vero y. L&apos;asse cresce verso il basso, così i punti sopra la curva sono disegnati sopra lo 0. Se il modello è adatto, i pallini si spargono attorno allo 0 senza regolarità. Una curva fa pensare a un termine mancante, un imbuto a un rumore di ampiezza variabile, e un pallino lontano dagli altri è un valore anomalo. Nelle opzioni del riquadro puoi mettere x o ŷ sull&apos;asse orizzontale.</translation>
    </message>
    <message>
        <source>Anscombe&apos;s four sets</source>
        <translation>Il quartetto di Anscombe</translation>
    </message>
    <message>
        <source>Four famous sets of points that share a line, and differ in their residuals.</source>
        <translation>Quattro celebri insiemi di punti con la stessa retta e residui diversi.</translation>
    </message>
    <message>
        <source>These are not your points. F. J. Anscombe made them in 1973, to show that a fit&apos;s numbers can hide what a plot reveals. The upper row has each set with its least-squares line, and the lower row has its residuals. A line suits only set I. Set II is a curve, set III has an outlier, and in set IV one point decides the slope. To work on a set, choose it as your data.</source>
        <translation>Questi non sono i tuoi punti. F. J. Anscombe li costruì nel 1973 per mostrare che i numeri possono nascondere ciò che un grafico rivela. In alto c&apos;è ogni insieme con la sua retta dei minimi quadrati, in basso ci sono i residui. La retta va bene solo per il primo. Il secondo è una curva, il terzo ha un valore anomalo, e nel quarto un solo punto decide la pendenza. Per lavorare su un insieme, sceglilo tra i dati.</translation>
    </message>
    <message>
        <source>Every weight of the model, next to the term that it multiplies.</source>
        <translation>Tutti i pesi del modello, ciascuno accanto al termine che moltiplica.</translation>
    </message>
    <message>
        <source>The model multiplies each term, such as x or x², by its weight, and adds the products to the intercept. The column of weights is in the units of the data, so a large weight may only mean that its term has small values. The standardised weight gives the change in that sum when the term grows by one standard deviation, which makes the terms easier to compare. A weight&apos;s standard error estimates its standard deviation over other samples of the data. For a regression, it rests on σ² = (sum of squared residuals)/(n − p), for n points and p weights. Drag a weight, or click it and type, to try another value.</source>
        <translation>Il modello moltiplica ogni termine, come x o x², per il suo peso e somma i prodotti al termine noto. I pesi sono nelle unità dei dati, quindi un peso grande può voler dire soltanto che il suo termine ha valori piccoli. Il peso standardizzato dice di quanto cambia la somma quando il termine cresce di una deviazione standard, e così rende i termini più facili da confrontare. L&apos;errore standard di un peso stima la sua deviazione standard su altri campioni di dati. In una regressione si basa su σ² = (somma dei quadrati dei residui)/(n − p), con n punti e p pesi. Per provare un altro valore trascina un peso, oppure fai clic e scrivilo.</translation>
    </message>
    <message>
        <source>Quality of the fit</source>
        <translation>Qualità del modello</translation>
    </message>
    <message>
        <source>How well the model does on the training points and on held-out points.</source>
        <translation>Come se la cava il modello sui punti di addestramento e su quelli tenuti da parte.</translation>
    </message>
    <message>
        <source>Each column is a set of points, and only the training points were used for fitting. The baseline is an answer that ignores x, so a useful model must beat it. RMSE is the square root of the mean squared error, and R² is 1 for a perfect fit and 0 for one that does only as well as the mean of y. For classes, accuracy is the share of right answers. A question mark stands for a test result that has not been revealed.</source>
        <translation>Ogni colonna è un insieme di punti, e il modello ha imparato solo da quelli di addestramento. Il riferimento è una risposta che ignora x: un modello utile deve fare di meglio. RMSE è la radice dell&apos;errore quadratico medio, mentre R² vale 1 per un modello perfetto e 0 per uno che fa soltanto come la media di y. Con le classi, l&apos;accuratezza è la quota di risposte giuste. Un punto interrogativo indica un risultato sull&apos;insieme di prova non ancora svelato.</translation>
    </message>
    <message>
        <source>The sum that gives a prediction, worked out for values that you choose.</source>
        <translation>La somma da cui nasce una previsione, svolta per i valori che scegli.</translation>
    </message>
    <message>
        <source>Type a value at the top, or click in the plot of the data, to choose where to predict. Each row is one part of the sum: the intercept, or a weight times the value of its term. When the model predicts a number, the sum is the prediction ŷ. When it predicts a class, the sum is a score that is then turned into a probability.</source>
        <translation>Scrivi un valore in alto, o fai clic sul grafico dei dati, per scegliere dove prevedere. Ogni riga è un addendo: il termine noto, oppure un peso per il valore del suo termine. Se il modello prevede un numero, la somma è la previsione ŷ. Se prevede una classe, la somma è un punteggio che viene poi trasformato in probabilità.</translation>
    </message>
    <message>
        <source>Loss and its derivative</source>
        <translation>Perdita e derivata</translation>
    </message>
    <message>
        <source>What each point costs, and how strongly that point moves the fit.</source>
        <translation>Quanto costa ogni punto, e con quanta forza sposta il modello.</translation>
    </message>
    <message>
        <source>The points as rows of numbers that you can edit, with their predictions.</source>
        <translation>I punti come righe di numeri modificabili, con le loro previsioni.</translation>
    </message>
    <message>
        <source>Each row is one point, with its inputs and its true answer. ŷ is the model&apos;s prediction for that point. A classifier first computes a score z, and turns it into the probability ŷ. Type in a cell of the data to change the point, and the fit follows.</source>
        <translation>Ogni riga è un punto, con i suoi ingressi e la sua risposta vera. ŷ è la previsione del modello per quel punto. Un classificatore calcola prima un punteggio z, e lo trasforma nella probabilità ŷ. Scrivi in una cella dei dati per cambiare il punto: il modello si aggiorna di conseguenza.</translation>
    </message>
    <message>
        <source>Loss surface</source>
        <translation>Superficie di perdita</translation>
    </message>
    <message>
        <source>A map of the loss over the weights, with the path that the descent takes.</source>
        <translation>Una mappa della perdita al variare dei pesi, con il percorso della discesa.</translation>
    </message>
    <message>
        <source>Each place on this map is one choice of weights. A contour joins the choices that have the same J, which is the mean loss of the training points plus any penalty. The descent starts at the ring, which you can drag, and leaves an orange path. The star marks the exact solution w*, if one is known. With more than two weights the map shows only two directions, and with one weight it is a curve of J. If a formula is not linear in its weights, J can have many valleys, and a + marks the bottom of each one that was found.</source>
        <translation>Ogni posizione sulla mappa è una scelta dei pesi. Una curva di livello unisce le scelte con la stessa J, cioè la perdita media sui punti di addestramento più l&apos;eventuale penalità. La discesa parte dal cerchietto, che puoi trascinare, e lascia una traccia arancione. La stella indica la soluzione esatta w*, se è nota. Con più di due pesi la mappa mostra solo due direzioni, e con un peso solo diventa il grafico di J. Se una formula non è lineare nei pesi, J può avere molte valli, e un + segna il fondo di ognuna di quelle trovate.</translation>
    </message>
    <message>
        <source>Loss surface in 3-D</source>
        <translation>Superficie in 3-D</translation>
    </message>
    <message>
        <source>The loss as a height above the weights, in a picture that you can turn.</source>
        <translation>La perdita come altezza sopra i pesi, in una figura che puoi ruotare.</translation>
    </message>
    <message>
        <source>Each place on the floor is one choice of weights. The height above it is J, the mean loss of the training points plus any penalty. The orange dot is the descent at the present step, and the star marks the exact solution w*, if one is known. With more than two weights, the floor shows only two directions. Drag to turn the picture.</source>
        <translation>Ogni posizione sul piano di base è una scelta dei pesi. L&apos;altezza è J, la perdita media sui punti di addestramento più l&apos;eventuale penalità. Il pallino arancione è la discesa al passo attuale, e la stella indica la soluzione esatta w*, se è nota. Con più di due pesi la base mostra solo due direzioni. Trascina per ruotare la figura.</translation>
    </message>
    <message>
        <source>Loss by step</source>
        <translation>Perdita per passo</translation>
    </message>
    <message>
        <source>How the loss changes as the descent takes its steps.</source>
        <translation>Come cambia la perdita a ogni passo della discesa.</translation>
    </message>
    <message>
        <source>A step is one update of the weights. The curve shows J at each step, where J is the mean loss of the training points plus any penalty. A curve that flattens means that the descent has slowed, and one that keeps rising means that the learning rate η is too large. The card&apos;s options can show instead how far there is to go: J − J* is the height above the least possible J, and ‖w − w*‖ is the distance from the exact solution. Click to go to a step.</source>
        <translation>Un passo è un aggiornamento dei pesi. La curva mostra J a ogni passo: J è la perdita media sui punti di addestramento più l&apos;eventuale penalità. Se la curva si appiattisce la discesa ha rallentato; se continua a salire, il passo di apprendimento η è troppo grande. Dalle opzioni del riquadro puoi vedere invece quanto manca: J − J* è l&apos;altezza sopra la J minima, e ‖w − w*‖ è la distanza dalla soluzione esatta. Fai clic per andare a un passo.</translation>
    </message>
    <message>
        <source>One step in numbers</source>
        <translation>Un passo in cifre</translation>
    </message>
    <message>
        <source>The rule that updates the weights, worked out for the present step.</source>
        <translation>La regola che aggiorna i pesi, svolta per il passo attuale.</translation>
    </message>
    <message>
        <source>Read the columns of numbers from left to right. The first holds the weights w before the step. The gradient ∇J says how fast J, the mean loss plus any penalty, grows with each weight. Plain gradient descent subtracts the gradient times the learning rate η, and the last column holds the new weights. Other optimisers follow their own rule, which is written above when there is room.</source>
        <translation>Leggi le colonne di numeri da sinistra a destra. La prima contiene i pesi w prima del passo. Il gradiente ∇J dice quanto in fretta J, la perdita media più l&apos;eventuale penalità, cresce con ciascun peso. La discesa del gradiente semplice sottrae il gradiente moltiplicato per il passo di apprendimento η, e l&apos;ultima colonna contiene i nuovi pesi. Gli altri ottimizzatori seguono una regola propria, scritta sopra se c&apos;è spazio.</translation>
    </message>
    <message>
        <source>How each weight changes during the descent.</source>
        <translation>Come cambia ogni peso durante la discesa.</translation>
    </message>
    <message>
        <source>Each curve follows one weight through the steps of the descent. A curve that levels off belongs to a weight that has nearly stopped changing. ‖w‖ is the length of the vector of all the weights. Click to go to a step.</source>
        <translation>Ogni curva segue un peso lungo i passi della discesa. Se una curva diventa piatta, quel peso ha quasi smesso di cambiare. ‖w‖ è la lunghezza del vettore di tutti i pesi. Fai clic per andare a un passo.</translation>
    </message>
    <message>
        <source>Loss by epoch</source>
        <translation>Perdita per epoca</translation>
    </message>
    <message>
        <source>The loss against the work done, to compare small batches fairly with large ones.</source>
        <translation>La perdita in funzione del lavoro svolto, per confrontare alla pari lotti piccoli e grandi.</translation>
    </message>
    <message>
        <source>An epoch is the work of using every training point once. That is one step if each step uses all the points, and many steps if each uses only a small batch. The height is J − J*, the part of the loss that can still be removed, or J itself if no exact solution is known. Both axes are logarithmic. At any epoch, the lower curve has done better with the same work.</source>
        <translation>Un&apos;epoca è il lavoro necessario per usare una volta ogni punto di addestramento. Basta un passo se ogni passo usa tutti i punti, ne servono molti se ne usa solo un piccolo lotto. L&apos;altezza è J − J*, la parte di perdita che si può ancora eliminare, oppure J stessa se la soluzione esatta non è nota. Entrambi gli assi sono logaritmici. A parità di epoche, la curva più bassa ha fatto meglio con lo stesso lavoro.</translation>
    </message>
    <message>
        <source>Race between descents</source>
        <translation>Gara fra discese</translation>
    </message>
    <message>
        <source>Which learning rate or optimiser reaches the exact solution in fewer steps.</source>
        <translation>Quale passo di apprendimento o ottimizzatore arriva prima alla soluzione esatta.</translation>
    </message>
    <message>
        <source>Each curve is one descent. Its height is ‖w − w*‖, the distance of the weights from the exact solution, on a logarithmic scale. The dashed line marks the distance that counts as having arrived. If no exact solution is known, the curves show J and there is no finishing line. Keep a descent for comparison, and then change η or the optimiser to give it a rival.</source>
        <translation>Ogni curva è una discesa. La sua altezza è ‖w − w*‖, la distanza dei pesi dalla soluzione esatta, in scala logaritmica. La linea tratteggiata segna la distanza che vale come traguardo. Se la soluzione esatta non è nota, le curve mostrano J e il traguardo non c&apos;è. Conserva una discesa per il confronto, poi cambia η o l&apos;ottimizzatore per darle una rivale.</translation>
    </message>
    <message>
        <source>The bowl in 3-D</source>
        <translation>La conca in 3-D</translation>
    </message>
    <message>
        <source>Training points</source>
        <translation>Punti di addestramento</translation>
    </message>
    <message>
        <source>Validation points</source>
        <translation>Punti di validazione</translation>
    </message>
    <message>
        <source>Test points</source>
        <translation>Punti di prova</translation>
    </message>
    <message>
        <source>The current step</source>
        <translation>Il passo attuale</translation>
    </message>
    <message>
        <source>Frozen fits</source>
        <translation>Adattamenti congelati</translation>
    </message>
    <message>
        <source>The least-squares fit</source>
        <translation>I minimi quadrati</translation>
    </message>
    <message>
        <source>This step&apos;s batch</source>
        <translation>Il lotto di questo passo</translation>
    </message>
    <message>
        <source>Each unit&apos;s share</source>
        <translation>Il contributo di ogni unità</translation>
    </message>
    <message>
        <source>True function</source>
        <translation>Funzione vera</translation>
    </message>
    <message>
        <source>The bells&apos; heights, and their product</source>
        <translation>Le altezze delle campane e il loro prodotto</translation>
    </message>
    <message>
        <source>How far apart the refits are</source>
        <translation>Quanto distano i riadattamenti</translation>
    </message>
    <message>
        <source>The gradient, example by example</source>
        <translation>Il gradiente, esempio per esempio</translation>
    </message>
    <message>
        <source>X beside its transpose</source>
        <translation>X accanto alla sua trasposta</translation>
    </message>
    <message>
        <source>What each entry adds up</source>
        <translation>Che cosa somma ogni elemento</translation>
    </message>
    <message>
        <source>The columns of X, as arrows</source>
        <translation>Le colonne di X, come frecce</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Equazioni</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>Maniglie</translation>
    </message>
    <message>
        <source>Extrapolation</source>
        <translation>Estrapolazione</translation>
    </message>
    <message>
        <source>Other fits that tie</source>
        <translation>Altre soluzioni equivalenti</translation>
    </message>
    <message>
        <source>Probabilities</source>
        <translation>Probabilità</translation>
    </message>
    <message>
        <source>The threshold</source>
        <translation>La soglia</translation>
    </message>
    <message>
        <source>The score z</source>
        <translation>Il punteggio z</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errori di classificazione</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Curve di livello</translation>
    </message>
    <message>
        <source>The contour through this step</source>
        <translation>La curva di livello di questo passo</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>La partenza</translation>
    </message>
    <message>
        <source>The steps so far</source>
        <translation>I passi fatti</translation>
    </message>
    <message>
        <source>Some step numbers</source>
        <translation>Alcuni numeri dei passi</translation>
    </message>
    <message>
        <source>Pinned runs</source>
        <translation>Le discese fissate</translation>
    </message>
    <message>
        <source>The steps to come</source>
        <translation>I passi che verranno</translation>
    </message>
    <message>
        <source>The way down, −∇J</source>
        <translation>La via di discesa, −∇J</translation>
    </message>
    <message>
        <source>∇J and −∇J, in proportion</source>
        <translation>∇J e −∇J, in proporzione</translation>
    </message>
    <message>
        <source>The next step, to scale</source>
        <translation>Il prossimo passo, in scala</translation>
    </message>
    <message>
        <source>The offset from w*</source>
        <translation>Lo scarto da w*</translation>
    </message>
    <message>
        <source>The rise of J from w*</source>
        <translation>L&apos;aumento di J da w*</translation>
    </message>
    <message>
        <source>A cut through w*</source>
        <translation>Una sezione per w*</translation>
    </message>
    <message>
        <source>Each point&apos;s share of the step</source>
        <translation>Il contributo di ogni punto al passo</translation>
    </message>
    <message>
        <source>The valley from the side</source>
        <translation>La valle vista di lato</translation>
    </message>
    <message>
        <source>The flattest direction</source>
        <translation>La direzione più piatta</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perdita</translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation>Soluzione esatta</translation>
    </message>
    <message>
        <source>Name each fit by its model</source>
        <translation>Chiama ogni curva col nome del suo modello</translation>
    </message>
    <message>
        <source>Name each fit by its validation loss</source>
        <translation>Indica la perdita di validazione di ogni modello</translation>
    </message>
    <message>
        <source>Mistakes of the least-squares fit</source>
        <translation>Errori dei minimi quadrati</translation>
    </message>
    <message>
        <source>Where each unit switches</source>
        <translation>Dove scatta ogni unità</translation>
    </message>
    <message>
        <source>The first three features</source>
        <translation>Le prime tre caratteristiche</translation>
    </message>
    <message>
        <source>The value of each residual</source>
        <translation>Il valore di ogni residuo</translation>
    </message>
    <message>
        <source>The residual and pull of the farthest point</source>
        <translation>Residuo e forza del punto più lontano</translation>
    </message>
    <message>
        <source>The intercept and the slope</source>
        <translation>Il termine noto e la pendenza</translation>
    </message>
    <message>
        <source>The prediction at one place</source>
        <translation>La previsione in un punto</translation>
    </message>
    <message>
        <source>Residuals of the validation points</source>
        <translation>Residui dei punti di validazione</translation>
    </message>
    <message>
        <source>Gaussian bells</source>
        <translation>Campane gaussiane</translation>
    </message>
    <message>
        <source>The diagonal, where ridge adds λ</source>
        <translation>La diagonale, dove ridge aggiunge λ</translation>
    </message>
    <message>
        <source>Confidence band</source>
        <translation>Banda di confidenza</translation>
    </message>
    <message>
        <source>Prediction band</source>
        <translation>Banda di previsione</translation>
    </message>
    <message>
        <source>Standard errors</source>
        <translation>Errori standard</translation>
    </message>
    <message>
        <source>The scores, in place of the probabilities</source>
        <translation>I punteggi, al posto delle probabilità</translation>
    </message>
    <message>
        <source>The exponentials, in place of the probabilities</source>
        <translation>Gli esponenziali, al posto delle probabilità</translation>
    </message>
    <message>
        <source>Equal features with different labels</source>
        <translation>Variabili uguali con etichette diverse</translation>
    </message>
    <message>
        <source>The bottoms of the valleys</source>
        <translation>Il fondo delle valli</translation>
    </message>
    <message>
        <source>The exact solution w*</source>
        <translation>La soluzione esatta w*</translation>
    </message>
    <message>
        <source>The latest steps, as dots</source>
        <translation>Gli ultimi passi, come puntini</translation>
    </message>
    <message>
        <source>The partial derivatives</source>
        <translation>Le derivate parziali</translation>
    </message>
    <message>
        <source>The two parts of a step with momentum</source>
        <translation>Le due parti di un passo con il momento</translation>
    </message>
    <message>
        <source>The two parts of one point&apos;s share</source>
        <translation>Le due componenti del contributo di un punto</translation>
    </message>
    <message>
        <source>Eigenvectors (the axes of the bowl)</source>
        <translation>Autovettori (gli assi della conca)</translation>
    </message>
    <message>
        <source>Name the curve by its η</source>
        <translation>Indica la curva con il suo η</translation>
    </message>
    <message>
        <source>Distance from w*</source>
        <translation>Distanza da w*</translation>
    </message>
    <message>
        <source>The distance that counts as arrived</source>
        <translation>La distanza che vale come arrivo</translation>
    </message>
    <message>
        <source>The guaranteed fall</source>
        <translation>Il calo garantito</translation>
    </message>
    <message>
        <source>Only the length ‖w‖</source>
        <translation>Solo la lunghezza ‖w‖</translation>
    </message>
    <message>
        <source>Predicted slope</source>
        <translation>Pendenza prevista</translation>
    </message>
    <message>
        <source>Training error</source>
        <translation>Errore di addestramento</translation>
    </message>
    <message>
        <source>Validation error</source>
        <translation>Errore di validazione</translation>
    </message>
    <message>
        <source>Test error of every model</source>
        <translation>Errore di prova di ogni modello</translation>
    </message>
    <message>
        <source>The best choice</source>
        <translation>La scelta migliore</translation>
    </message>
    <message>
        <source>A larger number of points</source>
        <translation>Un numero maggiore di punti</translation>
    </message>
    <message>
        <source>A small picture of each fit</source>
        <translation>Un piccolo grafico per ogni modello</translation>
    </message>
    <message>
        <source>A strip of the folds and their errors</source>
        <translation>Una striscia con le parti e i loro errori</translation>
    </message>
    <message>
        <source>Refits</source>
        <translation>Ripetizioni</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Bias² and variance</source>
        <translation>Distorsione² e varianza</translation>
    </message>
    <message>
        <source>Derivative</source>
        <translation>Derivata</translation>
    </message>
    <message>
        <source>The steepest place, in place of the points</source>
        <translation>Il tratto più ripido, al posto dei punti</translation>
    </message>
    <message>
        <source>The newest product</source>
        <translation>L&apos;ultimo prodotto</translation>
    </message>
    <message>
        <source>The neuron</source>
        <translation>Il neurone</translation>
    </message>
    <message>
        <source>The loss against a weight, with a secant</source>
        <translation>La perdita in funzione di un peso, con una secante</translation>
    </message>
    <message>
        <source>A secant over a smaller nudge</source>
        <translation>Una secante con uno spostamento più piccolo</translation>
    </message>
    <message>
        <source>The last weight&apos;s row</source>
        <translation>La riga dell&apos;ultimo peso</translation>
    </message>
    <message>
        <source>The chain from one weight to the loss</source>
        <translation>La catena da un peso alla perdita</translation>
    </message>
    <message>
        <source>The loss against the probability of the true class</source>
        <translation>La perdita in funzione della probabilità della classe vera</translation>
    </message>
    <message>
        <source>The loss against the score</source>
        <translation>La perdita in funzione del punteggio</translation>
    </message>
    <message>
        <source>The gradient as a product</source>
        <translation>Il gradiente come prodotto</translation>
    </message>
    <message>
        <source>Examples as columns</source>
        <translation>Esempi in colonna</translation>
    </message>
    <message>
        <source>The number in the heading</source>
        <translation>Il numero nel titolo</translation>
    </message>
    <message>
        <source>How to read this card</source>
        <translation>Come leggere questo riquadro</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Pulsanti</translation>
    </message>
    <message>
        <source>The marks on the η slider</source>
        <translation>I segni sul cursore di η</translation>
    </message>
    <message>
        <source>Only the limit on the η slider</source>
        <translation>Solo il limite sul cursore di η</translation>
    </message>
    <message>
        <source>How the run ends</source>
        <translation>Come finisce la discesa</translation>
    </message>
    <message>
        <source>Play and the step count</source>
        <translation>Avvio e conteggio dei passi</translation>
    </message>
    <message>
        <source>Weights against step</source>
        <translation>Pesi passo per passo</translation>
    </message>
    <message>
        <source>Predicted against actual</source>
        <translation>Previsto e reale</translation>
    </message>
    <message>
        <source>Points and fit</source>
        <translation>Punti e modello</translation>
    </message>
    <message>
        <source>Table of weights</source>
        <translation>Tabella dei pesi</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Prestazioni</translation>
    </message>
    <message>
        <source>The algebra</source>
        <translation>L&apos;algebra</translation>
    </message>
    <message>
        <source>The model as matrices</source>
        <translation>Il modello in matrici</translation>
    </message>
    <message>
        <source>X, w and y</source>
        <translation>X, w e y</translation>
    </message>
    <message>
        <source>All the predictions at once, as the matrix X times the weights w.</source>
        <translation>Tutte le previsioni insieme, come prodotto della matrice X per i pesi w.</translation>
    </message>
    <message>
        <source>The matrix X has a row for each training point and a column for each term. The weight on a column of ones is the intercept. A row of X times the weights w gives that point&apos;s prediction ŷ, which is to be compared with the true value y. For classes, the product is a score z, which is then turned into a probability.</source>
        <translation>La matrice X ha una riga per ogni punto di addestramento e una colonna per ogni termine. Il peso di una colonna di soli 1 è il termine noto. Una riga di X per i pesi w dà la previsione ŷ di quel punto, da confrontare con il valore vero y. Con le classi il prodotto è un punteggio z, che viene poi trasformato in probabilità.</translation>
    </message>
    <message>
        <source>The linear equations that give the exact solution without any descent.</source>
        <translation>Le equazioni lineari che danno la soluzione esatta senza alcuna discesa.</translation>
    </message>
    <message>
        <source>At the lowest point of J, the gradient ∇J is zero. For the squared error, that condition is a system of linear equations, which is shown here with the numbers of your data. X has a row for each training point, y holds the true values, and the solution w* is the exact solution. The condition number κ says how much small errors in these numbers can be magnified in w*.</source>
        <translation>Nel punto più basso di J il gradiente ∇J è nullo. Con l&apos;errore quadratico questa condizione è un sistema di equazioni lineari, scritto qui con i numeri dei tuoi dati. X ha una riga per ogni punto di addestramento, y contiene i valori veri e w* è la soluzione esatta. Il numero di condizionamento κ dice quanto un piccolo errore in questi numeri può amplificarsi in w*.</translation>
    </message>
    <message>
        <source>The fit as a projection</source>
        <translation>Il modello come proiezione</translation>
    </message>
    <message>
        <source>Least squares as geometry: the nearest vector to y that the model can reach.</source>
        <translation>I minimi quadrati in geometria: il vettore più vicino a y fra quelli che il modello può dare.</translation>
    </message>
    <message>
        <source>The arrow y holds the true values of all the training points as one vector, and the arrow Xw holds all the predictions. Whatever the weights are, Xw stays on the floor, which is made of the combinations of the columns of X. The residual r joins the two tips. Without a penalty, the exact solution makes r as short as possible, so r meets the floor at a right angle. Drag to turn the picture.</source>
        <translation>La freccia y raccoglie in un solo vettore i valori veri di tutti i punti di addestramento, e la freccia Xw tutte le previsioni. Qualunque siano i pesi, Xw resta sul piano formato dalle combinazioni delle colonne di X. Il residuo r unisce le due punte. Senza penalità la soluzione esatta rende r il più corto possibile, quindi r è perpendicolare al piano. Trascina per ruotare la figura.</translation>
    </message>
    <message>
        <source>A few lines of Python that compute the same fit with NumPy.</source>
        <translation>Poche righe di Python che calcolano lo stesso modello con NumPy.</translation>
    </message>
    <message>
        <source>These lines build the matrix X, which has a row for each training point, and then find the weights. The coloured numbers are not code: they are the values that gradlab has now. A small card shows only the last lines. The button copies the whole script with its data, so that you can run it yourself.</source>
        <translation>Queste righe costruiscono la matrice X, che ha una riga per ogni punto di addestramento, e poi trovano i pesi. I numeri colorati non sono codice: sono i valori che gradlab ha in questo momento. Se il riquadro è piccolo si vedono solo le ultime righe. Il pulsante copia l&apos;intero programma con i suoi dati, così puoi eseguirlo tu.</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Il codice</translation>
    </message>
    <message>
        <source>The descent</source>
        <translation>La discesa</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>Questo passo</translation>
    </message>
    <message>
        <source>Normal equations</source>
        <translation>Equazioni normali</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Proiezione</translation>
    </message>
    <message>
        <source>Across the valley</source>
        <translation>Valle in sezione</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>Vista di lato</translation>
    </message>
    <message>
        <source>The loss surface seen from the side, where a large step overshoots the bottom.</source>
        <translation>La superficie di perdita vista di lato, dove un passo lungo scavalca il fondo.</translation>
    </message>
    <message>
        <source>The parabola is J along the direction in which it curves most, measured from the exact solution at the star. That largest curvature is called L, and the dots are the steps of the descent. In plain gradient descent, each step multiplies the offset from the star by 1 − ηL. So a learning rate η above 1/L jumps to the other side, and one above 2/L lands higher each time.</source>
        <translation>La parabola è J lungo la direzione in cui si incurva di più, misurata a partire dalla soluzione esatta, dov&apos;è la stella. Questa curvatura massima si chiama L, e i pallini sono i passi della discesa. Nella discesa del gradiente semplice ogni passo moltiplica lo scarto dalla stella per 1 − ηL. Perciò con η oltre 1/L si salta sull&apos;altro versante, e oltre 2/L si atterra ogni volta più in alto.</translation>
    </message>
    <message>
        <source>Distance by direction</source>
        <translation>Distanza per direzione</translation>
    </message>
    <message>
        <source>Why a descent is quick in some directions and slow in others.</source>
        <translation>Perché la discesa è rapida in certe direzioni e lenta in altre.</translation>
    </message>
    <message>
        <source>The bowl of the loss has its own axes, called eigenvectors, and each has a curvature h. Each curve shows how far the weights are from the exact solution w* along one of these axes. For least squares, a step of plain gradient descent multiplies that distance by 1 − ηh, where η is the learning rate. A factor near 1 means slow progress, and a negative factor makes the curve oscillate.</source>
        <translation>La conca della perdita ha i suoi assi, detti autovettori, ciascuno con una curvatura h. Ogni curva mostra quanto distano i pesi dalla soluzione esatta w* lungo uno di questi assi. Nei minimi quadrati un passo della discesa semplice moltiplica la distanza per 1 − ηh, dove η è il passo di apprendimento. Con un fattore vicino a 1 si avanza piano, e con un fattore negativo la curva oscilla.</translation>
    </message>
    <message>
        <source>Convergence against η</source>
        <translation>Convergenza e η</translation>
    </message>
    <message>
        <source>Rate against η</source>
        <translation>Fattore e η</translation>
    </message>
    <message>
        <source>Which learning rate is fastest, and where the descent begins to diverge.</source>
        <translation>Quale passo di apprendimento è il più rapido, e dove la discesa comincia a divergere.</translation>
    </message>
    <message>
        <source>Effect of scaling</source>
        <translation>Effetto della scala</translation>
    </message>
    <message>
        <source>How rescaling the inputs changes the shape of the loss surface.</source>
        <translation>Come cambia la forma della superficie di perdita riscalando gli ingressi.</translation>
    </message>
    <message>
        <source>Each picture shows the contours of the loss under one scaling of the inputs. Standardising gives each term mean 0 and standard deviation 1, and whitening also removes the correlations between terms. The condition number κ is the largest curvature divided by the least. It is 1 for a round bowl, and large for a narrow valley, where gradient descent needs many steps. Click a picture to use its scaling.</source>
        <translation>Ogni figura mostra le curve di livello della perdita con una diversa scala degli ingressi. La standardizzazione porta ogni termine a media 0 e deviazione standard 1, e la decorrelazione elimina anche le correlazioni fra i termini. Il numero di condizionamento κ è il rapporto fra la curvatura massima e la minima. Vale 1 per una conca rotonda ed è grande per una valle stretta, dove alla discesa servono molti passi. Fai clic su una figura per usare quella scala.</translation>
    </message>
    <message>
        <source>Two inputs</source>
        <translation>Due ingressi</translation>
    </message>
    <message>
        <source>Whether two inputs rise together, which makes the bowl of the loss narrow.</source>
        <translation>Se due ingressi crescono insieme, cosa che rende stretta la conca della perdita.</translation>
    </message>
    <message>
        <source>Each dot is a training point, placed by the first two inputs as the model gets them, after scaling. Their correlation is 1 if the dots lie on a rising line, −1 on a falling one, and 0 if the trend line is level. Whitening mixes the inputs into new ones with correlation 0.</source>
        <translation>Ogni pallino è un punto di addestramento, collocato secondo i primi due ingressi così come li riceve il modello, dopo il cambio di scala. La correlazione vale 1 se i pallini stanno su una retta in salita, −1 su una in discesa e 0 se la retta di tendenza è orizzontale. La decorrelazione combina gli ingressi in nuovi ingressi con correlazione 0.</translation>
    </message>
    <message>
        <source>Curvature by direction</source>
        <translation>Curvatura per direzione</translation>
    </message>
    <message>
        <source>How sharply the loss curves in each direction, and what ridge does to that.</source>
        <translation>Quanto si incurva la perdita in ogni direzione, e che effetto ha il ridge.</translation>
    </message>
    <message>
        <source>A very long descent</source>
        <translation>Una discesa lunghissima</translation>
    </message>
    <message>
        <source>What would happen after more steps than any computer could take.</source>
        <translation>Che cosa accadrebbe dopo più passi di quanti un computer possa farne.</translation>
    </message>
    <message>
        <source>For least squares, a formula gives the weights after any number of steps of plain gradient descent, so these steps are not really taken. The curves show the mean squared error on the training points, and on the validation points if there are any. Both axes are logarithmic. If the validation curve rises while the training curve falls, going on for longer overfits. Drag the vertical line to choose a step.</source>
        <translation>Nei minimi quadrati una formula dà i pesi dopo un numero qualsiasi di passi della discesa semplice, perciò questi passi non vengono eseguiti davvero. Le curve mostrano l&apos;errore quadratico medio sui punti di addestramento e, se ci sono, su quelli di validazione. Entrambi gli assi sono logaritmici. Se la curva di validazione sale mentre l&apos;altra scende, proseguire porta al sovradattamento. Trascina la linea verticale per scegliere un passo.</translation>
    </message>
    <message>
        <source>Conditioning</source>
        <translation>Condizionamento</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Gara</translation>
    </message>
    <message>
        <source>One prediction</source>
        <translation>Una previsione</translation>
    </message>
    <message>
        <source>Loss and pull</source>
        <translation>Perdita e forza</translation>
    </message>
    <message>
        <source>By epoch</source>
        <translation>Per epoca</translation>
    </message>
    <message>
        <source>Error by direction</source>
        <translation>Errore per direzione</translation>
    </message>
    <message>
        <source>The height is the factor by which one step multiplies the distance from the exact solution, so lower is faster. One line is for the direction with the largest curvature L, and one is for the least curvature μ. The higher of the two decides the speed in the long run, and the star marks the learning rate η that makes it least. In the red region the factor is above 1, so the distance grows. Unless the loss is the squared error, all this holds only near the solution. With momentum the card is a map of that factor over η and the inertia β: a deeper blue is faster, and you can drag the dot.</source>
        <translation>L&apos;altezza è il fattore per cui un passo moltiplica la distanza dalla soluzione esatta: più è basso, più la discesa è rapida. Una linea riguarda la direzione di curvatura massima L, l&apos;altra quella di curvatura minima μ. A lungo andare conta la più alta delle due, e la stella indica il passo di apprendimento η che la rende minima. Nella zona rossa il fattore supera 1, quindi la distanza cresce. Se la perdita non è l&apos;errore quadratico, tutto ciò vale solo vicino alla soluzione. Con il momento il riquadro diventa una mappa di quel fattore al variare di η e dell&apos;inerzia β: dove il blu è più intenso si converge prima, e puoi trascinare il punto.</translation>
    </message>
    <message>
        <source>Curvatures</source>
        <translation>Curvature</translation>
    </message>
    <message>
        <source>Each dot is the curvature of J along one axis of its bowl, on a logarithmic scale. These numbers are the eigenvalues of the Hessian, the matrix of J&apos;s second derivatives. The largest, L, limits the learning rate, and the least, μ, sets the slowest progress. Their ratio is the condition number κ. With a ridge penalty, hollow dots show the curvatures without it.</source>
        <translation>Ogni pallino è la curvatura di J lungo un asse della sua conca, in scala logaritmica. Questi numeri sono gli autovalori dell&apos;hessiana, la matrice delle derivate seconde di J. Il più grande, L, limita il passo di apprendimento, e dal più piccolo, μ, dipende il progresso più lento. Il loro rapporto è il numero di condizionamento κ. Con la penalità ridge, i pallini vuoti mostrano le curvature che si avrebbero senza.</translation>
    </message>
    <message>
        <source>The far future</source>
        <translation>Il lontano futuro</translation>
    </message>
    <message>
        <source>Error against degree</source>
        <translation>Errore e grado</translation>
    </message>
    <message>
        <source>Error against waves</source>
        <translation>Errore e numero di onde</translation>
    </message>
    <message>
        <source>How a more flexible model first fits better, and then overfits.</source>
        <translation>Come un modello più flessibile prima migliora e poi cade nel sovradattamento.</translation>
    </message>
    <message>
        <source>The model is fitted once for each degree, and a higher degree makes it more flexible. The training curve is measured on the points that the model was fitted to, and the validation curve on points that the fit has not seen. A model that does badly on both underfits. A model that does well in training and badly in validation overfits. The star marks the degree that validation favours. A few points with no validation set are scored by leaving out one at a time. With waves as the basis, a dashed line marks the interpolation threshold, where there are as many weights as training points. Past it many fits pass through every point, and the one with the smallest weights is used. Its error can fall again, which is called double descent, but it seldom beats the best small model.</source>
        <translation>Il modello viene adattato una volta per ogni grado, e un grado più alto lo rende più flessibile. La curva di addestramento è misurata sui punti da cui il modello ha imparato, quella di validazione su punti che non ha visto. Se va male su entrambi c&apos;è sottoadattamento. Se va bene in addestramento e male in validazione c&apos;è sovradattamento. La stella indica il grado preferito dalla validazione. Se i punti sono pochi e manca l&apos;insieme di validazione, si valuta escludendone uno alla volta. Con le onde come base, una linea tratteggiata segna la soglia di interpolazione, dove i pesi sono tanti quanti i punti di addestramento. Oltre la soglia molte curve passano per tutti i punti, e si usa quella con i pesi più piccoli. Il suo errore può tornare a scendere: è la doppia discesa, che però di rado batte il migliore dei modelli piccoli.</translation>
    </message>
    <message>
        <source>Error against λ</source>
        <translation>Errore e λ</translation>
    </message>
    <message>
        <source>How a penalty on large weights can cure overfitting.</source>
        <translation>Come una penalità sui pesi grandi può rimediare al sovradattamento.</translation>
    </message>
    <message>
        <source>Several models in one table, with their training and validation errors.</source>
        <translation>Più modelli in una tabella, con gli errori di addestramento e di validazione.</translation>
    </message>
    <message>
        <source>Each row is a model with its own degree and penalty λ, and the shaded row is the one in use. The training column is measured on the points that the model was fitted to. Choose a model by the validation column, because it is measured on points that the fit has not seen. The test column shows question marks until you reveal the test set. Click a row to use its model.</source>
        <translation>Ogni riga è un modello con il suo grado e la sua penalità λ, e la riga evidenziata è quello in uso. La colonna di addestramento è misurata sui punti da cui il modello ha imparato. Per scegliere guarda la colonna di validazione, perché è misurata su punti che il modello non ha visto. La colonna di prova mostra punti interrogativi finché non sveli l&apos;insieme di prova. Fai clic su una riga per usare quel modello.</translation>
    </message>
    <message>
        <source>Fits to other samples</source>
        <translation>Con altri campioni</translation>
    </message>
    <message>
        <source>How much the fit would change if the data had come out differently.</source>
        <translation>Quanto cambierebbe il modello se i dati fossero usciti diversi.</translation>
    </message>
    <message>
        <source>The three reasons why a model misses new points: bias, variance and noise.</source>
        <translation>I tre motivi per cui un modello sbaglia sui punti nuovi: distorsione, varianza e rumore.</translation>
    </message>
    <message>
        <source>Imagine fitting the model to many samples of points. Bias is the gap between the mean of those fits and the true function, and variance is how much the fits differ from their mean. Noise is the randomness in y, which no model can predict. Bias squared, variance and noise add up to the expected squared error on new points. Bias and noise can be drawn only when the true function is known.</source>
        <translation>Immagina di adattare il modello a molti campioni di punti. La distorsione è lo scarto fra la media di quei modelli e la funzione vera, e la varianza dice quanto i modelli si discostano dalla loro media. Il rumore è la parte casuale di y, che nessun modello può prevedere. Distorsione al quadrato, varianza e rumore sommati danno l&apos;errore quadratico atteso sui punti nuovi. Distorsione e rumore si possono disegnare solo se la funzione vera è nota.</translation>
    </message>
    <message>
        <source>Why lasso sets weights to exactly zero, while ridge only shrinks them.</source>
        <translation>Perché il lasso azzera dei pesi, mentre il ridge si limita a ridurli.</translation>
    </message>
    <message>
        <source>The axes are two of the weights, and the contours show the loss without its penalty. The shaded shape holds the weights whose penalty is no more than that of the exact solution w*. It is a disc for ridge and a diamond for lasso, or a band if one of the two weights has no penalty. w* is the place in the shape with the least loss. That is often a corner of the diamond, where one weight is exactly zero.</source>
        <translation>Gli assi sono due dei pesi, e le curve di livello mostrano la perdita senza la penalità. La forma colorata contiene i pesi la cui penalità non supera quella della soluzione esatta w*. È un disco per il ridge e un rombo per il lasso, oppure una striscia se uno dei due pesi non è penalizzato. w* è il punto della forma con la perdita più bassa. Spesso è un vertice del rombo, dove un peso vale esattamente zero.</translation>
    </message>
    <message>
        <source>The size and sign of every weight at a glance.</source>
        <translation>Grandezza e segno di ogni peso a colpo d&apos;occhio.</translation>
    </message>
    <message>
        <source>Each bar is one weight, and points up if the weight is positive. During a descent, stars can mark the weights of the exact solution. Huge weights of opposite signs, which nearly cancel, are a common sign of overfitting. ‖w‖ is the length of the vector of all the weights.</source>
        <translation>Ogni barra è un peso, rivolta in alto se il peso è positivo. Durante una discesa, le stelle possono indicare i pesi della soluzione esatta. Pesi enormi di segno opposto, che quasi si annullano, sono un tipico sintomo di sovradattamento. ‖w‖ è la lunghezza del vettore di tutti i pesi.</translation>
    </message>
    <message>
        <source>Table of errors</source>
        <translation>Tabella degli errori</translation>
    </message>
    <message>
        <source>λ is the strength of the penalty on large weights, and the model is fitted once for each λ. The training curve is measured on the points that the model was fitted to, and the validation curve on points that the fit has not seen. Neither includes the penalty. Too small a λ lets a flexible model overfit, and too large a λ makes it underfit. The star marks the λ that validation favours. A few points with no validation set are scored by leaving out one at a time.</source>
        <translation>λ è l&apos;intensità della penalità sui pesi grandi, e il modello viene adattato una volta per ogni λ. La curva di addestramento è misurata sui punti da cui il modello ha imparato, quella di validazione su punti che non ha visto. Nessuna delle due include la penalità. Con λ troppo piccolo un modello flessibile rischia il sovradattamento, con λ troppo grande il sottoadattamento. La stella indica il λ preferito dalla validazione. Se i punti sono pochi e manca l&apos;insieme di validazione, si valuta escludendone uno alla volta.</translation>
    </message>
    <message>
        <source>Fan of refits</source>
        <translation>Ventaglio di ripetizioni</translation>
    </message>
    <message>
        <source>Bias and variance</source>
        <translation>Distorsione e varianza</translation>
    </message>
    <message>
        <source>Weights against λ</source>
        <translation>Pesi e λ</translation>
    </message>
    <message>
        <source>How the weights shrink as the penalty grows.</source>
        <translation>Come si riducono i pesi al crescere della penalità.</translation>
    </message>
    <message>
        <source>Each curve follows one weight of the exact solution as λ, the strength of the penalty, grows. The vertical line is the λ in use. The ridge penalty shrinks the weights as a whole towards zero, although a single weight can grow for a while. The lasso penalty sets weights to exactly zero, which removes their terms from the model.</source>
        <translation>Ogni curva segue un peso della soluzione esatta al crescere di λ, l&apos;intensità della penalità. La linea verticale è il λ in uso. La penalità ridge riduce i pesi nel loro insieme verso lo zero, anche se un singolo peso può crescere per un tratto. La penalità lasso porta dei pesi esattamente a zero, e così toglie i loro termini dal modello.</translation>
    </message>
    <message>
        <source>Shape of the penalty</source>
        <translation>Forma della penalità</translation>
    </message>
    <message>
        <source>Disc or diamond</source>
        <translation>Disco o rombo</translation>
    </message>
    <message>
        <source>Weights as bars</source>
        <translation>Pesi a barre</translation>
    </message>
    <message>
        <source>Validation and decisions</source>
        <translation>Validazione e decisioni</translation>
    </message>
    <message>
        <source>One fold at a time</source>
        <translation>Una parte alla volta</translation>
    </message>
    <message>
        <source>The folds</source>
        <translation>Le parti</translation>
    </message>
    <message>
        <source>How cross-validation works: fit to most of the points, and check on the rest.</source>
        <translation>Come funziona la validazione incrociata: si impara da quasi tutti i punti e si verifica sugli altri.</translation>
    </message>
    <message>
        <source>Cross-validation deals the training points into parts called folds. The marked points are the fold that is held out now, and the green fit was made without them. Its error on those points therefore shows how it does on points that it has not seen. Use the buttons to hold out each fold in turn. The mean of their errors is the result of cross-validation.</source>
        <translation>La validazione incrociata divide i punti di addestramento in più parti. I punti evidenziati sono la parte tenuta fuori in questo momento, e il modello in verde è stato ricavato senza di loro. Il suo errore su quei punti mostra quindi come se la cava con punti mai visti. Con i pulsanti puoi escludere a turno ogni parte. La media dei loro errori è il risultato della validazione incrociata.</translation>
    </message>
    <message>
        <source>Choose the degree or λ when there are too few points to set some aside.</source>
        <translation>Per scegliere il grado o λ quando i punti sono troppo pochi per tenerne da parte.</translation>
    </message>
    <message>
        <source>The training points are dealt into parts called folds, and each fold is scored by a fit to all the others. The curve shows the mean error over the folds for each degree, or for each penalty λ. A vertical bar reaches one standard error either way, which is a rough measure of how uncertain that mean is. The star marks the least mean. The test set plays no part.</source>
        <translation>I punti di addestramento sono divisi in parti, e su ciascuna si valuta un modello ricavato da tutte le altre. La curva mostra l&apos;errore medio sulle parti per ogni grado, o per ogni penalità λ. Le barre verticali si estendono di un errore standard sopra e sotto, e danno un&apos;idea dell&apos;incertezza di quella media. La stella indica la media più bassa. L&apos;insieme di prova non viene usato.</translation>
    </message>
    <message>
        <source>Whether more points would help, for a simple model and for a flexible one.</source>
        <translation>Mostra se servono più punti, per un modello semplice e per uno flessibile.</translation>
    </message>
    <message>
        <source>Each colour is one model, fitted to more and more training points. The dashed curve is its error on those points, and the solid curve is its error on points that it has not seen. A wide gap between the two is overfitting, which more points tend to reduce. If the two have met and are still high, more points will not help that model.</source>
        <translation>Ogni colore è un modello, adattato a un numero crescente di punti di addestramento. La curva tratteggiata è il suo errore su quei punti, la curva continua è l&apos;errore su punti che non ha visto. Un ampio divario fra le due è sovradattamento, e di solito con più punti si riduce. Se le due curve si sono unite e restano alte, a quel modello altri punti non serviranno.</translation>
    </message>
    <message>
        <source>Decision threshold</source>
        <translation>Soglia di decisione</translation>
    </message>
    <message>
        <source>How a probability becomes a decision, and which mistakes that makes.</source>
        <translation>Come una probabilità diventa una decisione, e con quali sbagli.</translation>
    </message>
    <message>
        <source>The bars sort the points by the probability that the model gives to the second class. Points that truly belong to that class are drawn upwards, and the others downwards. The model predicts the second class to the right of the vertical line, which is the threshold. The shaded corners hold the mistakes: missed points above, and false alarms below. Drag the line to trade one kind for the other.</source>
        <translation>Le barre ordinano i punti secondo la probabilità che il modello assegna alla seconda classe. Quelli che vi appartengono davvero sono disegnati verso l&apos;alto, gli altri verso il basso. Il modello prevede la seconda classe a destra della linea verticale, che è la soglia. Negli angoli colorati ci sono gli sbagli: sopra i punti mancati, sotto i falsi allarmi. Trascina la linea per ridurre gli uni a spese degli altri.</translation>
    </message>
    <message>
        <source>How well the model tells two classes apart, over every possible threshold.</source>
        <translation>Quanto bene il modello distingue due classi, con ogni soglia possibile.</translation>
    </message>
    <message>
        <source>The model predicts the second class when its probability is above a threshold, and each place on the curve is one threshold. The height is the recall, the share of the second class that is found. Across is the share of the first class that raises a false alarm. AUC is the area under the curve: 1 for a model that ranks the points perfectly, and about 0.5 for guessing. Drag the dot to move the threshold.</source>
        <translation>Il modello prevede la seconda classe quando la sua probabilità supera una soglia, e ogni punto della curva corrisponde a una soglia. L&apos;altezza è il richiamo, la quota della seconda classe che viene trovata. In orizzontale c&apos;è la quota della prima classe che dà un falso allarme. AUC è l&apos;area sotto la curva: vale 1 se il modello ordina i punti alla perfezione e circa 0,5 se tira a indovinare. Trascina il pallino per spostare la soglia.</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>Validazione incrociata</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Curva di apprendimento</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>Curva ROC</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Reti</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>La rete</translation>
    </message>
    <message>
        <source>The units and weights of a neural network, and what each unit computes.</source>
        <translation>Unità e pesi di una rete neurale, e ciò che ogni unità calcola.</translation>
    </message>
    <message>
        <source>Last hidden layer</source>
        <translation>Ultimo strato nascosto</translation>
    </message>
    <message>
        <source>How a network moves the points so that a straight boundary can divide them.</source>
        <translation>Come la rete sposta i punti perché una frontiera diritta li possa dividere.</translation>
    </message>
    <message>
        <source>Each training point is placed by the values that it gives to the units of the last hidden layer. The output layer is a linear classifier of those values, so its boundary is straight here, even when it is curved in the plot of the data. Play the descent to see the network move the points. With more than two units, the picture is a projection on two directions.</source>
        <translation>Ogni punto di addestramento è collocato secondo i valori che produce nelle unità dell&apos;ultimo strato nascosto. Lo strato di uscita è un classificatore lineare di quei valori, perciò qui la sua frontiera è diritta anche quando nel grafico dei dati è curva. Avvia la discesa per vedere la rete spostare i punti. Con più di due unità la figura è una proiezione su due direzioni.</translation>
    </message>
    <message>
        <source>How a network works out its gradient, one layer at a time.</source>
        <translation>Come una rete calcola il gradiente, uno strato alla volta.</translation>
    </message>
    <message>
        <source>The boxes hold the values that one point produces as it passes forward through the network. Each click then goes back by one layer, and gives the derivative of the point&apos;s loss ℓ with respect to each unit&apos;s weighted sum. By the chain rule, it is the sum of the next layer&apos;s derivatives times the connecting weights, multiplied by the slope of the unit&apos;s activation. The last click gives the derivative for one weight.</source>
        <translation>Le caselle contengono i valori che un punto produce attraversando la rete in avanti. Ogni clic torna poi indietro di uno strato, e dà la derivata della perdita ℓ del punto rispetto alla somma pesata di ogni unità. Per la regola della catena si sommano le derivate dello strato successivo, ciascuna per il peso che le collega, e si moltiplica per la pendenza dell&apos;attivazione. L&apos;ultimo clic dà la derivata rispetto a un peso.</translation>
    </message>
    <message>
        <source>Largest curvature</source>
        <translation>Curvatura massima</translation>
    </message>
    <message>
        <source>How sharply the loss curves along the descent, against what the learning rate can bear.</source>
        <translation>Quanto si incurva la perdita lungo la discesa, rispetto a ciò che il passo di apprendimento può reggere.</translation>
    </message>
    <message>
        <source>At each step, L is the curvature of J in the direction where it curves upwards most. It is the largest eigenvalue of the Hessian, the matrix of J&apos;s second derivatives, and is also called the sharpness. Plain gradient descent with learning rate η is unstable where L is above the dashed line at 2/η. For least squares L never changes, while for a network it depends on the weights.</source>
        <translation>A ogni passo, L è la curvatura di J nella direzione in cui si incurva di più verso l&apos;alto. È il massimo autovalore dell&apos;hessiana, la matrice delle derivate seconde di J. La discesa del gradiente semplice con passo di apprendimento η è instabile dove L supera la linea tratteggiata, posta a 2/η. Nei minimi quadrati L non cambia mai, mentre in una rete dipende dai pesi.</translation>
    </message>
    <message>
        <source>Last layer&apos;s view</source>
        <translation>L&apos;ultimo strato</translation>
    </message>
    <message>
        <source>Values flow from the inputs on the left to the output on the right. Each hidden unit takes a weighted sum of the layer before it, adds its bias, and applies an activation function such as tanh, an S-shaped curve from −1 to 1. Each box pictures one unit&apos;s value over the axes of the data. Each line is a weight: blue if negative, orange if positive, and thicker if larger. Click a unit to see it on the data, or a line to change its weight.</source>
        <translation>I valori vanno dagli ingressi, a sinistra, all&apos;uscita, a destra. Ogni unità nascosta fa una somma pesata dello strato precedente, aggiunge il suo bias e applica una funzione di attivazione come tanh, una curva a S che va da −1 a 1. Ogni casella raffigura il valore di un&apos;unità sugli assi dei dati. Ogni linea è un peso: blu se negativo, arancione se positivo, più spessa se più grande. Fai clic su un&apos;unità per vederla sui dati, o su una linea per cambiarne il peso.</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation>Retropropagazione</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>Curvatura massima</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoide</translation>
    </message>
    <message>
        <source>The S-shaped curve that turns a score into a probability.</source>
        <translation>La curva a S che trasforma un punteggio in una probabilità.</translation>
    </message>
    <message>
        <source>A classifier gives each point a score z, which can be any number. The sigmoid σ turns the score into a probability between 0 and 1, and a score of 0 gives one half. The training points sit on the curve at their scores. The low bump is the derivative σ′, which is nearly 0 wherever the model is very sure. With softmax, each point is placed by the log-odds of its own class.</source>
        <translation>Un classificatore assegna a ogni punto un punteggio z, che può essere un numero qualsiasi. La sigmoide σ lo trasforma in una probabilità fra 0 e 1, e al punteggio 0 corrisponde un mezzo. I punti di addestramento stanno sulla curva, ciascuno al suo punteggio. La gobba in basso è la derivata σ′, quasi nulla dove il modello è molto sicuro. Con softmax ogni punto è collocato secondo il logit della propria classe.</translation>
    </message>
    <message>
        <source>Why a confident wrong answer costs a classifier so much.</source>
        <translation>Perché a un classificatore costa tanto sbagliare con sicurezza.</translation>
    </message>
    <message>
        <source>The cross-entropy loss ℓ of a point is minus the logarithm of the probability that the model gives to its true class. It is near 0 when that probability is near 1, and grows without limit as the probability nears 0. The logistic model has a curve for each class, because ŷ is the probability of the second class. The dots are the training points, and the dashed line is their mean loss.</source>
        <translation>La perdita ℓ di un punto, detta entropia incrociata, è il logaritmo cambiato di segno della probabilità che il modello assegna alla sua classe vera. È quasi 0 se quella probabilità è vicina a 1, e cresce senza limite quando si avvicina a 0. Il modello logistico ha una curva per classe, perché ŷ è la probabilità della seconda classe. I pallini sono i punti di addestramento, e la linea tratteggiata è la loro perdita media.</translation>
    </message>
    <message>
        <source>How probable the model finds the true answers, and how that gives the loss.</source>
        <translation>Quanto sono probabili le risposte vere secondo il modello, e come se ne ricava la perdita.</translation>
    </message>
    <message>
        <source>Likelihood against a weight</source>
        <translation>Verosimiglianza al variare di un peso</translation>
    </message>
    <message>
        <source>Why the least squared error and the greatest likelihood pick the same weights.</source>
        <translation>Perché i minimi quadrati e la massima verosimiglianza scelgono gli stessi pesi.</translation>
    </message>
    <message>
        <source>One weight changes along the horizontal axis, and the others stay at the exact solution w*. The curves are the likelihood P under Gaussian noise, its logarithm, and the mean squared error (MSE), each on a scale of its own. The curve of log P is that of the MSE upside down, so all three are best at the same place. For least squares that place is w*. A penalty or another loss can move w* away from it.</source>
        <translation>Un peso varia lungo l&apos;asse orizzontale, e gli altri restano quelli della soluzione esatta w*. Le curve sono la verosimiglianza P con rumore gaussiano, il suo logaritmo e l&apos;errore quadratico medio (MSE), ciascuna con la propria scala. La curva di log P è quella dell&apos;MSE capovolta, quindi tutte e tre hanno l&apos;ottimo nello stesso punto. Con i minimi quadrati quel punto è w*. Una penalità o un&apos;altra perdita possono spostare w* altrove.</translation>
    </message>
    <message>
        <source>Classes of one point</source>
        <translation>Le classi di un punto</translation>
    </message>
    <message>
        <source>The probability of each class for one point, compared with its true class.</source>
        <translation>La probabilità di ogni classe per un punto, a confronto con la sua classe vera.</translation>
    </message>
    <message>
        <source>Each bar is the probability that the model gives to one class for this point, and the bars add up to 1. The target is 1 for the true class and 0 for the others. An arrow runs from each probability to its target, and is minus the derivative of the point&apos;s loss with respect to that class&apos;s score. Click a point in the plot of the data to see its probabilities.</source>
        <translation>Ogni barra è la probabilità che il modello assegna a una classe per questo punto, e la loro somma è 1. Il valore da raggiungere è 1 per la classe vera e 0 per le altre. La freccia che va da ogni probabilità a quel valore è la derivata, cambiata di segno, della perdita del punto rispetto al punteggio di quella classe. Fai clic su un punto nel grafico dei dati per vederne le probabilità.</translation>
    </message>
    <message>
        <source>Probabilities of one point</source>
        <translation>Probabilità di un punto</translation>
    </message>
    <message>
        <source>The chain rule in numbers, from a point&apos;s loss back to the weights.</source>
        <translation>La regola della catena in cifre, dalla perdita di un punto fino ai pesi.</translation>
    </message>
    <message>
        <source>Along the top, the weights and one point&apos;s inputs give the score z, then the prediction ŷ, and then the loss ℓ. Underneath, the derivatives of ℓ go the other way. Each link multiplies the derivative so far by its own local derivative, which is the chain rule. What reaches a weight says how fast this point&apos;s loss changes with that weight. Click to follow one link at a time.</source>
        <translation>In alto, dai pesi e dagli ingressi di un punto si ottiene il punteggio z, poi la previsione ŷ e infine la perdita ℓ. In basso le derivate di ℓ fanno il percorso inverso. Ogni collegamento moltiplica la derivata ottenuta fin lì per la propria derivata locale: è la regola della catena. Ciò che arriva a un peso dice quanto in fretta la perdita di questo punto cambia con quel peso. Fai clic per seguire un collegamento alla volta.</translation>
    </message>
    <message>
        <source>Loss of one point</source>
        <translation>Perdita di un punto</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>Verosimiglianza</translation>
    </message>
    <message>
        <source>Computation graph</source>
        <translation>Grafo computazionale</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rete</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Convergenza</translation>
    </message>
    <message>
        <source>Fitting a curve</source>
        <translation>Adattare una curva</translation>
    </message>
    <message>
        <source>Overfitting</source>
        <translation>Sovradattamento</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classi</translation>
    </message>
    <message>
        <source>You have no training points yet.</source>
        <translation>Non hai ancora punti di addestramento.</translation>
    </message>
    <message>
        <source>This question is about classes, and your points have none.</source>
        <translation>Questa domanda riguarda le classi, e i tuoi punti non ne hanno.</translation>
    </message>
    <message>
        <source>This question is about predicting a number, and your points have classes.</source>
        <translation>Questa domanda riguarda la previsione di un numero, e i tuoi punti hanno classi.</translation>
    </message>
    <message>
        <source>Your training points are all of one class.</source>
        <translation>I tuoi punti di addestramento sono tutti di una classe.</translation>
    </message>
    <message>
        <source>This question needs two classes, and you have more.</source>
        <translation>Per questa domanda servono due classi, e tu ne hai di più.</translation>
    </message>
    <message>
        <source>You have too few training points for this question.</source>
        <translation>Hai troppo pochi punti di addestramento per questa domanda.</translation>
    </message>
    <message>
        <source>Checking this answer on all your points would take too long.</source>
        <translation>Verificare questa risposta su tutti i tuoi punti richiederebbe troppo tempo.</translation>
    </message>
    <message>
        <source>Probability and chain rule</source>
        <translation>Probabilità e regola della catena</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Risultati</translation>
    </message>
    <message>
        <source>The place of the prediction</source>
        <translation>Il punto della previsione</translation>
    </message>
    <message>
        <source>Kept for comparison</source>
        <translation>Conservate per il confronto</translation>
    </message>
    <message>
        <source>This challenge does not allow changing: {name}.</source>
        <translation>Questa sfida non permette di cambiare: {name}.</translation>
    </message>
    <message>
        <source>This challenge asks for a value as a number, and not by a name such as “best”.</source>
        <translation>Questa sfida chiede il valore come numero, non con un nome come «migliore».</translation>
    </message>
    <message>
        <source>This challenge does not allow adding or removing points.</source>
        <translation>Questa sfida non permette di aggiungere o togliere punti.</translation>
    </message>
    <message>
        <source>This challenge does not allow moving held-out points.</source>
        <translation>In questa sfida non si possono spostare i punti tenuti da parte.</translation>
    </message>
    <message>
        <source>the run diverges</source>
        <translation>la discesa diverge</translation>
    </message>
    <message>
        <source>Points that this challenge lets you move: {moves}.</source>
        <translation>Punti che questa sfida permette di spostare: {moves}.</translation>
    </message>
    <message>
        <source>it has no value</source>
        <translation>non ha un valore</translation>
    </message>
    <message>
        <source>it is {value}</source>
        <translation>vale {value}</translation>
    </message>
    <message>
        <source>{label} must be a whole number from {low} to {high}, not {value}.</source>
        <translation>{label} deve essere un numero intero da {low} a {high}, non {value}.</translation>
    </message>
    <message>
        <source>{label} must be a number from {low} to {high}, not {value}.</source>
        <translation>{label} deve essere un numero da {low} a {high}, non {value}.</translation>
    </message>
    <message>
        <source>{label} must be one of {options}, not {value}.</source>
        <translation>{label} deve essere uno tra {options}, non {value}.</translation>
    </message>
    <message>
        <source>{label} must be true or false, not {value}.</source>
        <translation>{label} deve essere true o false, non {value}.</translation>
    </message>
    <message>
        <source>{label} must be a list of {least} to {most} values.</source>
        <translation>{label} deve essere un elenco che ha da {least} a {most} valori.</translation>
    </message>
    <message>
        <source>{label} must be text of at most {longest} characters.</source>
        <translation>{label} deve essere un testo di al più {longest} caratteri.</translation>
    </message>
    <message>
        <source>A frame is a view and its left, right, bottom and top, such as {example}.</source>
        <translation>Un&apos;inquadratura è una vista seguita da sinistra, destra, basso e alto, come {example}.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Cross-validation splits the training points into this many parts, called folds. Each fold is scored by a model fitted to the others. With one fold for each point, this is leave-one-out.</source>
        <translation>La validazione incrociata divide i punti di addestramento in questo numero di parti. Ogni parte è valutata con un modello adattato alle altre. Con una parte per punto si ha il leave-one-out.</translation>
    </message>
    <message>
        <source>n: how many training points to draw.</source>
        <translation>n: quanti punti di addestramento estrarre.</translation>
    </message>
    <message>
        <source>Noise σ</source>
        <translation>Rumore σ</translation>
    </message>
    <message>
        <source>σ: the standard deviation of the noise.</source>
        <translation>σ: la deviazione standard del rumore.</translation>
    </message>
    <message>
        <source>The same seed always draws the same points.</source>
        <translation>Lo stesso seme estrae sempre gli stessi punti.</translation>
    </message>
    <message>
        <source>Held-out points</source>
        <translation>Punti messi da parte</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Grado</translation>
    </message>
    <message>
        <source>Penalty λ</source>
        <translation>Penalità λ</translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation>Unità nascoste</translation>
    </message>
    <message>
        <source>Steps to reach w*</source>
        <translation>Passi per raggiungere w*</translation>
    </message>
    <message>
        <source>Diverges (1 or 0)</source>
        <translation>Diverge (1 o 0)</translation>
    </message>
    <message>
        <source>Separable (1 or 0)</source>
        <translation>Separabili (1 o 0)</translation>
    </message>
    <message>
        <source>J at the start</source>
        <translation>J alla partenza</translation>
    </message>
    <message>
        <source>J at the end</source>
        <translation>J alla fine</translation>
    </message>
    <message>
        <source>Highest J of the run</source>
        <translation>La J più alta della discesa</translation>
    </message>
    <message>
        <source>Accuracy at the end, in %</source>
        <translation>Accuratezza finale, in %</translation>
    </message>
    <message>
        <source>Largest curvature L</source>
        <translation>Curvatura massima L</translation>
    </message>
    <message>
        <source>Least curvature μ</source>
        <translation>Curvatura minima μ</translation>
    </message>
    <message>
        <source>Condition number κ</source>
        <translation>Numero di condizionamento κ</translation>
    </message>
    <message>
        <source>1/L</source>
        <translation>1/L</translation>
    </message>
    <message>
        <source>Limit of η</source>
        <translation>Limite di η</translation>
    </message>
    <message>
        <source>Each step multiplies the distance to w* by</source>
        <translation>Ogni passo moltiplica la distanza da w* per</translation>
    </message>
    <message>
        <source>Step in view</source>
        <translation>Passo visibile</translation>
    </message>
    <message>
        <source>J at this step</source>
        <translation>J a questo passo</translation>
    </message>
    <message>
        <source>‖∇J‖ at this step</source>
        <translation>‖∇J‖ a questo passo</translation>
    </message>
    <message>
        <source>w₀ at this step</source>
        <translation>w₀ a questo passo</translation>
    </message>
    <message>
        <source>w₁ at this step</source>
        <translation>w₁ a questo passo</translation>
    </message>
    <message>
        <source>w₂ at this step</source>
        <translation>w₂ a questo passo</translation>
    </message>
    <message>
        <source>w₃ at this step</source>
        <translation>w₃ a questo passo</translation>
    </message>
    <message>
        <source>Log-likelihood at this step</source>
        <translation>Log-verosimiglianza a questo passo</translation>
    </message>
    <message>
        <source>Validation loss at this step</source>
        <translation>Perdita di validazione a questo passo</translation>
    </message>
    <message>
        <source>Very long descent: validation loss</source>
        <translation>Discesa lunghissima: perdita di validazione</translation>
    </message>
    <message>
        <source>The best η</source>
        <translation>Il miglior η</translation>
    </message>
    <message>
        <source>Largest curvature at this step</source>
        <translation>Curvatura massima a questo passo</translation>
    </message>
    <message>
        <source>Least J</source>
        <translation>J minima</translation>
    </message>
    <message>
        <source>Exact solution: training loss</source>
        <translation>Soluzione esatta: perdita di addestramento</translation>
    </message>
    <message>
        <source>Exact solution: validation loss</source>
        <translation>Soluzione esatta: perdita di validazione</translation>
    </message>
    <message>
        <source>Exact solution: test loss</source>
        <translation>Soluzione esatta: perdita di prova</translation>
    </message>
    <message>
        <source>Exact solution: accuracy, in %</source>
        <translation>Soluzione esatta: accuratezza, in %</translation>
    </message>
    <message>
        <source>Exact solution: precision, in %</source>
        <translation>Soluzione esatta: precisione, in %</translation>
    </message>
    <message>
        <source>Exact solution: recall, in %</source>
        <translation>Soluzione esatta: richiamo, in %</translation>
    </message>
    <message>
        <source>Exact solution: w₀</source>
        <translation>Soluzione esatta: w₀</translation>
    </message>
    <message>
        <source>Exact solution: w₁</source>
        <translation>Soluzione esatta: w₁</translation>
    </message>
    <message>
        <source>Exact solution: ‖w‖</source>
        <translation>Soluzione esatta: ‖w‖</translation>
    </message>
    <message>
        <source>Exact solution: weights that are not 0</source>
        <translation>Soluzione esatta: pesi non nulli</translation>
    </message>
    <message>
        <source>Exact solution: prediction</source>
        <translation>Soluzione esatta: previsione</translation>
    </message>
    <message>
        <source>Bias²</source>
        <translation>Distorsione²</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>Varianza</translation>
    </message>
    <message>
        <source>Variance of the noise</source>
        <translation>Varianza del rumore</translation>
    </message>
    <message>
        <source>Looks at the test set</source>
        <translation>Consultazioni dell&apos;insieme di prova</translation>
    </message>
    <message>
        <source>Normal equations: validation loss</source>
        <translation>Equazioni normali: perdita di validazione</translation>
    </message>
    <message>
        <source>Selected point: z</source>
        <translation>Punto scelto: z</translation>
    </message>
    <message>
        <source>Selected point: ŷ</source>
        <translation>Punto scelto: ŷ</translation>
    </message>
    <message>
        <source>Selected point: y</source>
        <translation>Punto scelto: y</translation>
    </message>
    <message>
        <source>Selected point: ∂ℓ/∂z</source>
        <translation>Punto scelto: ∂ℓ/∂z</translation>
    </message>
    <message>
        <source>Selected point: ℓ</source>
        <translation>Punto scelto: ℓ</translation>
    </message>
    <message>
        <source>Ridge λ</source>
        <translation>Ridge λ</translation>
    </message>
    <message>
        <source>Linear regression predicts a number. Its usual loss is the squared residual.</source>
        <translation>La regressione lineare prevede un numero. La sua perdita consueta è il quadrato del residuo.</translation>
    </message>
    <message>
        <source>Logistic regression tells two classes apart. The sigmoid σ turns a score into a probability, and the usual loss is the cross-entropy.</source>
        <translation>La regressione logistica distingue due classi. La sigmoide σ trasforma un punteggio in una probabilità, e la perdita consueta è l&apos;entropia incrociata.</translation>
    </message>
    <message>
        <source>Softmax tells up to ten classes apart. Each class gets a score, and the scores are turned into probabilities that sum to 1.</source>
        <translation>La softmax distingue fino a dieci classi. Ogni classe riceve un punteggio, e i punteggi diventano probabilità con somma 1.</translation>
    </message>
    <message>
        <source>degree {value}</source>
        <translation>grado {value}</translation>
    </message>
    <message>
        <source>Penalise the intercept</source>
        <translation>Penalizza il termine noto</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Scala</translation>
    </message>
    <message>
        <source>λ (lambda) is the strength of the penalty on large weights. Raising it shrinks the weights, which works against overfitting. The left end is exactly 0.</source>
        <translation>λ (lambda) è l&apos;intensità della penalità sui pesi grandi. Aumentandolo i pesi si riducono, e questo contrasta il sovradattamento. L&apos;estremo sinistro è esattamente 0.</translation>
    </message>
    <message>
        <source>The family of functions of x that the model combines. Powers are x, x², x³ and so on. Waves are ever quicker cosines, cos(kπu)/k, where u is x rescaled to lie between 0 and 1.</source>
        <translation>La famiglia di funzioni di x che il modello combina. Le potenze sono x, x², x³ e così via. Le onde sono coseni sempre più rapidi, cos(kπu)/k, dove u è x riportata tra 0 e 1.</translation>
    </message>
    <message>
        <source>How flexible the model is: the highest power of x, or the number of waves.</source>
        <translation>Quanto è flessibile il modello: la potenza più alta di x, oppure il numero di onde.</translation>
    </message>
    <message>
        <source>Whether the penalty also shrinks the intercept w₀, the constant term of the model. Usually it does not.</source>
        <translation>Decide se la penalità riduce anche il termine noto w₀. Di solito non lo fa.</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Grezza</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Whitened</source>
        <translation>Decorrelata</translation>
    </message>
    <message>
        <source>The activation function that each hidden unit applies to its weighted sum. The hyperbolic tangent, tanh, is an S-shaped curve from −1 to 1. ReLU keeps a positive sum, and turns a negative one into 0.</source>
        <translation>La funzione di attivazione che ogni unità nascosta applica alla sua somma pesata. La tangente iperbolica, tanh, è una curva a S che va da −1 a 1. La ReLU lascia invariata una somma positiva, e porta a 0 una somma negativa.</translation>
    </message>
    <message>
        <source>How the loss of one point is worked out from its prediction and its true y.</source>
        <translation>Come si calcola la perdita di un punto dalla sua previsione e dal suo vero y.</translation>
    </message>
    <message>
        <source>Huber&apos;s loss is the square of a residual up to the size δ (delta). Beyond δ it grows along a straight line, so outliers count for less.</source>
        <translation>La perdita di Huber è il quadrato del residuo fino alla grandezza δ (delta). Oltre δ cresce in linea retta, così i valori anomali pesano meno.</translation>
    </message>
    <message>
        <source>A penalty is added to J to keep the weights small. Ridge adds λ‖w‖²/n, which shrinks the weights. Lasso adds λ‖w‖₁/n, which can also set some of them to exactly 0.</source>
        <translation>La penalità si somma a J per tenere piccoli i pesi. Il ridge aggiunge λ‖w‖²/n, che riduce i pesi. Il lasso aggiunge λ‖w‖₁/n, che può anche portarne alcuni esattamente a 0.</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Ottimizzatore</translation>
    </message>
    <message>
        <source>In gradient descent, each step moves the weights downhill by η (eta) times the gradient. Too small an η is slow, and too large an η overshoots. If you leave the slider on a mark, η stays on that mark when the data change. The mark “best” converges fastest in the long run.</source>
        <translation>Nella discesa del gradiente ogni passo sposta i pesi verso il basso di η (eta) volte il gradiente. Un η troppo piccolo è lento, e uno troppo grande scavalca il minimo. Se lasci il cursore su una tacca, η resta su quella tacca quando cambiano i dati. La tacca «migliore» è quella che alla lunga converge più in fretta.</translation>
    </message>
    <message>
        <source>Inertia β</source>
        <translation>Inerzia β</translation>
    </message>
    <message>
        <source>Each step carries on a share β (beta) of the earlier gradients, as a rolling ball keeps its speed. With β = 0 only the present gradient counts.</source>
        <translation>Ogni passo conserva una quota β (beta) dei gradienti precedenti, come una palla che rotola conserva la velocità. Con β = 0 conta solo il gradiente attuale.</translation>
    </message>
    <message>
        <source>The optimiser divides each weight&apos;s gradient by its typical recent size. The nearer ρ (rho) is to 1, the more steps count as recent.</source>
        <translation>L&apos;ottimizzatore divide il gradiente di ogni peso per la sua grandezza tipica recente. Più ρ (rho) è vicino a 1, più passi contano come recenti.</translation>
    </message>
    <message>
        <source>Adam divides each weight&apos;s step by the typical recent size of its gradient. The nearer β₂ is to 1, the more steps count as recent.</source>
        <translation>Adam divide il passo di ogni peso per la grandezza tipica recente del suo gradiente. Più β₂ è vicino a 1, più passi contano come recenti.</translation>
    </message>
    <message>
        <source>How many training points each step uses to work out the gradient. A small batch makes a step cheap but noisy. The right end uses all the points.</source>
        <translation>Quanti punti di addestramento usa ogni passo per calcolare il gradiente. Con un lotto piccolo il passo costa poco ma è rumoroso. L&apos;estremo destro usa tutti i punti.</translation>
    </message>
    <message>
        <source>This seed decides the random choices: which points go into each batch and each fold, and the starting weights of a network.</source>
        <translation>Questo seme decide le scelte casuali: quali punti finiscono in ogni lotto e in ogni parte, e i pesi iniziali di una rete.</translation>
    </message>
    <message>
        <source>Memory ρ</source>
        <translation>Memoria ρ</translation>
    </message>
    <message>
        <source>Descent is slow when the columns of X differ in size or are correlated. Raw leaves them as they are. Standard gives each column mean 0 and standard deviation 1. Whitening also mixes the columns so that they are uncorrelated. If a formula has no intercept, its columns are resized but not centred.</source>
        <translation>La discesa è lenta quando le colonne di X hanno scale diverse o sono correlate. Senza trasformazione restano come sono. La standardizzazione porta ogni colonna a media 0 e deviazione standard 1. La decorrelazione, in più, combina le colonne in modo che non siano correlate. Se una formula non ha termine noto, le sue colonne vengono riscalate ma non centrate.</translation>
    </message>
    <message>
        <source>{value} units</source>
        <translation>{value} unità</translation>
    </message>
    <message>
        <source>1 unit</source>
        <translation>1 unità</translation>
    </message>
    <message>
        <source>Memory β₂</source>
        <translation>Memoria β₂</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lotto</translation>
    </message>
    <message>
        <source>batch {value}</source>
        <translation>lotto {value}</translation>
    </message>
    <message>
        <source>The decay shrinks the learning rate as the run goes on: step k uses η / (1 + decay·k). The left end is exactly 0.</source>
        <translation>Il calo riduce il passo di apprendimento durante la discesa: al passo k vale η / (1 + calo·k). L&apos;estremo sinistro è esattamente 0.</translation>
    </message>
    <message>
        <source>decay {value}</source>
        <translation>calo {value}</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Ordine</translation>
    </message>
    <message>
        <source>shuffle {value}</source>
        <translation>ordine {value}</translation>
    </message>
    <message>
        <source>The most steps that a run takes.</source>
        <translation>Il massimo numero di passi di una discesa.</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aperture</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposizione</translation>
    </message>
    <message>
        <source>Keep the points and the model in sight</source>
        <translation>Tieni in vista i punti e il modello</translation>
    </message>
    <message>
        <source>Degrees 1, 3, 9 and 14</source>
        <translation>Gradi 1, 3, 9 e 14</translation>
    </message>
    <message>
        <source>Step to arrive by</source>
        <translation>Passo entro cui arrivare</translation>
    </message>
    <message>
        <source>Links followed back</source>
        <translation>Archi percorsi a ritroso</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unità</translation>
    </message>
    <message>
        <source>Layers followed back</source>
        <translation>Strati percorsi a ritroso</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>On the training points</source>
        <translation>Sui punti di addestramento</translation>
    </message>
    <message>
        <source>On the validation points</source>
        <translation>Sui punti di validazione</translation>
    </message>
    <message>
        <source>On the test points</source>
        <translation>Sui punti di prova</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Stop showing the two side by side. The kept set-up stays in the list.</source>
        <translation>Chiude la vista affiancata. La configurazione conservata resta nell&apos;elenco.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Riquadri</translation>
    </message>
    <message>
        <source>Choose which cards are side by side</source>
        <translation>Scegli quali riquadri affiancare</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Conservata</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Adesso</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residui</translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>Quella del modello</translation>
    </message>
    <message>
        <source>Squared</source>
        <translation>Quadr.</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>Assoluta</translation>
    </message>
    <message>
        <source>Huber</source>
        <translation>Huber</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Entropia incr.</translation>
    </message>
    <message>
        <source>Huber δ</source>
        <translation>Huber δ</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Penalità</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>Ridge</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Learning rate η</source>
        <translation>Passo di apprendimento η</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>Calo di η</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Soglia</translation>
    </message>
    <message>
        <source>The second class is predicted where its probability is above this.</source>
        <translation>Si prevede la seconda classe dove la sua probabilità supera questo valore.</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Parti</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Dove prevedere</translation>
    </message>
    <message>
        <source>Residuals as bars</source>
        <translation>Residui come barre</translation>
    </message>
    <message>
        <source>Residuals as squares</source>
        <translation>Residui come quadrati</translation>
    </message>
    <message>
        <source>No residuals</source>
        <translation>Nessun residuo</translation>
    </message>
    <message>
        <source>Residuals against</source>
        <translation>Residui in funzione di</translation>
    </message>
    <message>
        <source>Against x</source>
        <translation>In funzione di x</translation>
    </message>
    <message>
        <source>Against the prediction ŷ</source>
        <translation>In funzione della previsione ŷ</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Variabile</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>Place the points by their scores</source>
        <translation>Disponi i punti per punteggio</translation>
    </message>
    <message>
        <source>Place them by two features</source>
        <translation>Disponili secondo due variabili</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Piano</translation>
    </message>
    <message>
        <source>The plane that suits the model</source>
        <translation>Il piano adatto al modello</translation>
    </message>
    <message>
        <source>The two steepest directions</source>
        <translation>Le due direzioni più ripide</translation>
    </message>
    <message>
        <source>The steepest and the flattest</source>
        <translation>La più ripida e la più piatta</translation>
    </message>
    <message>
        <source>The plane of the path</source>
        <translation>Il piano del percorso</translation>
    </message>
    <message>
        <source>Two weights</source>
        <translation>Due pesi</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>J</source>
        <translation>J</translation>
    </message>
    <message>
        <source>J − J* and ‖w − w*‖, log scale</source>
        <translation>J − J* e ‖w − w*‖, scala log</translation>
    </message>
    <message>
        <source>For the whole batch</source>
        <translation>Per tutto il lotto</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>In funzione di</translation>
    </message>
    <message>
        <source>Against degree</source>
        <translation>In funzione del grado</translation>
    </message>
    <message>
        <source>Against λ</source>
        <translation>In funzione di λ</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Misura</translation>
    </message>
    <message>
        <source>Compare by error rate</source>
        <translation>Confronta il tasso di errore</translation>
    </message>
    <message>
        <source>Compare by loss</source>
        <translation>Confronta la perdita</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Righe</translation>
    </message>
    <message>
        <source>The rows that suit the data</source>
        <translation>Le righe adatte ai dati</translation>
    </message>
    <message>
        <source>Draw fresh x too</source>
        <translation>Estrai anche x nuovi</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Campione</translation>
    </message>
    <message>
        <source>Power of ten of the step</source>
        <translation>Potenza di dieci del passo</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Affianca</translation>
    </message>
    <message>
        <source>These columns are needed: {names}.</source>
        <translation>Servono queste colonne: {names}.</translation>
    </message>
    <message>
        <source>There is no prediction here.</source>
        <translation>Qui non c&apos;è previsione.</translation>
    </message>
    <message>
        <source>Each row must have a value for each of the {n} features.</source>
        <translation>Ogni riga deve avere un valore per ciascuna delle {n} variabili.</translation>
    </message>
    <message>
        <source>Rows without names must hold numbers.</source>
        <translation>Le righe senza nomi devono contenere numeri.</translation>
    </message>
    <message>
        <source>{headline}: {sentence}</source>
        <translation>{headline}: {sentence}</translation>
    </message>
    <message>
        <source>“{name}” must be the data of a scene.</source>
        <translation>«{name}» deve essere l&apos;insieme di dati di una scena.</translation>
    </message>
    <message>
        <source>This must be a list of kept set-ups.</source>
        <translation>Qui serve un elenco di configurazioni conservate.</translation>
    </message>
    <message>
        <source>kept set-ups that follow the points</source>
        <translation>configurazioni conservate che seguono i punti</translation>
    </message>
    <message>
        <source>This must be a list of pinned runs.</source>
        <translation>Qui serve un elenco di discese fissate.</translation>
    </message>
    <message>
        <source>This must be a list of frozen fits.</source>
        <translation>Deve essere un elenco di adattamenti congelati.</translation>
    </message>
    <message>
        <source>frozen fits</source>
        <translation>adattamenti congelati</translation>
    </message>
    <message>
        <source>There is no setting called “{name}”.</source>
        <translation>Non c&apos;è un&apos;impostazione chiamata “{name}”.</translation>
    </message>
    <message>
        <source>This scene shows the exact solution, which does not depend on η.</source>
        <translation>Questa scena mostra la soluzione esatta, che non dipende da η.</translation>
    </message>
    <message>
        <source>Line search finds its own η at each step, so a slider cannot set it.</source>
        <translation>La ricerca lineare sceglie da sé η a ogni passo, quindi non lo si può regolare con un cursore.</translation>
    </message>
    <message>
        <source>This model is a formula, so it has no degree.</source>
        <translation>Questo modello è una formula, quindi non ha un grado.</translation>
    </message>
    <message>
        <source>With this many features, a higher degree has too many terms for a web page.</source>
        <translation>Con così tante variabili, un grado più alto ha troppi termini per una pagina web.</translation>
    </message>
    <message>
        <source>Newton&apos;s method is not for hidden layers, where J curves downward in places.</source>
        <translation>Il metodo di Newton non si può usare con gli strati nascosti, perché in certi punti J curva verso il basso.</translation>
    </message>
    <message>
        <source>A kept set-up can hold only the points of its own frozen fit.</source>
        <translation>Una configurazione conservata può contenere solo i punti del proprio modello congelato.</translation>
    </message>
    <message>
        <source>The loss “{loss}” does not suit the {model} model, which takes: {losses}.</source>
        <translation>La perdita «{loss}» non è adatta al modello {model}, che accetta: {losses}.</translation>
    </message>
    <message>
        <source>These points did not come from a generator.</source>
        <translation>Questi punti non vengono da un generatore.</translation>
    </message>
    <message>
        <source>The validation and test shares must leave some points for training.</source>
        <translation>Le quote di validazione e di prova devono lasciare punti per l&apos;addestramento.</translation>
    </message>
    <message>
        <source>The start must be a list of weights for each output.</source>
        <translation>La partenza deve essere un elenco di pesi per ogni uscita.</translation>
    </message>
    <message>
        <source>Other starting weights</source>
        <translation>Altri pesi iniziali</translation>
    </message>
    <message>
        <source>Other comparisons</source>
        <translation>Altri confronti</translation>
    </message>
    <message>
        <source>Test set revealed</source>
        <translation>Insieme di prova svelato</translation>
    </message>
    <message>
        <source>Test set sealed</source>
        <translation>Insieme di prova sigillato</translation>
    </message>
    <message>
        <source>Other settings changed too. {changes}.</source>
        <translation>Sono cambiate anche altre impostazioni. {changes}.</translation>
    </message>
    <message>
        <source>{changes}, and {count} more</source>
        <translation>{changes} (+{count})</translation>
    </message>
    <message>
        <source>Go to the tab {name}</source>
        <translation>Vai alla scheda {name}</translation>
    </message>
    <message>
        <source>Change the cards</source>
        <translation>Cambia i riquadri</translation>
    </message>
    <message>
        <source>Change what the cards show</source>
        <translation>Cambia ciò che mostrano i riquadri</translation>
    </message>
    <message>
        <source>Change a setting</source>
        <translation>Cambia un&apos;impostazione</translation>
    </message>
    <message>
        <source>{setting}: changed</source>
        <translation>{setting}: un altro valore</translation>
    </message>
    <message>
        <source>{setting}: {new} instead of {old}</source>
        <translation>{setting}: {new} anziché {old}</translation>
    </message>
    <message>
        <source>Kept for comparison: {new} instead of {old}</source>
        <translation>Conservate per il confronto: {new} anziché {old}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nessuno</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatico</translation>
    </message>
    <message>
        <source>one of 1 unit</source>
        <translation>uno da 1 unità</translation>
    </message>
    <message>
        <source>one of {0} units</source>
        <translation>uno da {0} unità</translation>
    </message>
    <message>
        <source>two, of {0} and {1} units</source>
        <translation>due, da {0} e {1} unità</translation>
    </message>
    <message>
        <source>three, of {0}, {1} and {2} units</source>
        <translation>tre, da {0}, {1} e {2} unità</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>Nessun punto</translation>
    </message>
    <message>
        <source>A different set of points</source>
        <translation>Un altro insieme di punti</translation>
    </message>
    <message>
        <source>No points held out</source>
        <translation>Nessun punto tenuto da parte</translation>
    </message>
    <message>
        <source>Points: {sizes}</source>
        <translation>Punti: {sizes}</translation>
    </message>
    <message>
        <source>Points added: {count}</source>
        <translation>Punti aggiunti: {count}</translation>
    </message>
    <message>
        <source>Points removed: {count}</source>
        <translation>Punti tolti: {count}</translation>
    </message>
    <message>
        <source>Points changed: {count}</source>
        <translation>Punti modificati: {count}</translation>
    </message>
    <message>
        <source>Click in the data plot to add some, or choose a data set.</source>
        <translation>Fai clic nel grafico dei dati per aggiungerne, o scegli un insieme di dati.</translation>
    </message>
    <message>
        <source>One class</source>
        <translation>Una sola classe</translation>
    </message>
    <message>
        <source>Too many classes</source>
        <translation>Troppe classi</translation>
    </message>
    <message>
        <source>Use softmax</source>
        <translation>Usa softmax</translation>
    </message>
    <message>
        <source>No theorem applies</source>
        <translation>Nessun teorema si applica</translation>
    </message>
    <message>
        <source>The validation loss leaves out {left_out} of the {all} points, for having a level or a class that no training point has.</source>
        <translation>La perdita di validazione esclude i punti con una categoria o una classe assenti dall&apos;addestramento: {left_out} su {all}.</translation>
    </message>
    <message>
        <source>Pick another class in the Data panel, and click to add some points.</source>
        <translation>Scegli un&apos;altra classe nel pannello Dati e fai clic per aggiungere qualche punto.</translation>
    </message>
    <message>
        <source>Cannot be fitted</source>
        <translation>Non si può adattare</translation>
    </message>
    <message>
        <source>A column of X is a combination of the others, so many fits tie.</source>
        <translation>Una colonna di X è combinazione delle altre, quindi molte soluzioni sono equivalenti.</translation>
    </message>
    <message>
        <source>Distances are measured to the nearest such fit.</source>
        <translation>Le distanze sono misurate dalla soluzione più vicina.</translation>
    </message>
    <message>
        <source>The one shown has the smallest norm.</source>
        <translation>Quella mostrata ha la norma più piccola.</translation>
    </message>
    <message>
        <source>Class {names} has no training points and is left out until it gets one.</source>
        <translation>La classe {names} non ha punti di addestramento ed è esclusa finché non ne riceve uno.</translation>
    </message>
    <message>
        <source>Newton&apos;s method divides by the curvature, which for this loss is 0.</source>
        <translation>Il metodo di Newton divide per la curvatura, che per questa perdita è nulla.</translation>
    </message>
    <message>
        <source>This loss has a kink, where its derivative jumps, so there is no limit 2/L.</source>
        <translation>Questa perdita ha un punto angoloso, dove la derivata salta, quindi non esiste un limite 2/L.</translation>
    </message>
    <message>
        <source>Newton&apos;s method divides by the curvature, and a point far from the fit adds none.</source>
        <translation>Il metodo di Newton divide per la curvatura, e un punto lontano dal modello non vi contribuisce.</translation>
    </message>
    <message>
        <source>Set η to 1/L</source>
        <translation>Porta η a 1/L</translation>
    </message>
    <message>
        <source>Set η to {eta}</source>
        <translation>Porta η a {eta}</translation>
    </message>
    <message>
        <source>Jitter less: η = {eta}</source>
        <translation>Fluttua meno: η = {eta}</translation>
    </message>
    <message>
        <source>Let η decay</source>
        <translation>Fai calare η</translation>
    </message>
    <message>
        <source>Set the decay to {decay}</source>
        <translation>Porta il calo a {decay}</translation>
    </message>
    <message>
        <source>Remove correlations</source>
        <translation>Elimina le correlazioni</translation>
    </message>
    <message>
        <source>Use {terms}</source>
        <translation>Usa {terms}</translation>
    </message>
    <message>
        <source>Turn the decay off</source>
        <translation>Togli il calo di η</translation>
    </message>
    <message>
        <source>Use all the points</source>
        <translation>Usa tutti i punti</translation>
    </message>
    <message>
        <source>Run up to {steps} steps</source>
        <translation>Prosegui fino a {steps} passi</translation>
    </message>
    <message>
        <source>Set η to 1/L, and run longer</source>
        <translation>Poni η = 1/L e prosegui più a lungo</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>Standardizza</translation>
    </message>
    <message>
        <source>{remedy} (changes the fit)</source>
        <translation>{remedy} (cambia il modello)</translation>
    </message>
    <message>
        <source>Add ridge, and reset η</source>
        <translation>Aggiungi ridge e reimposta η</translation>
    </message>
    <message>
        <source>This model also overfits.</source>
        <translation>Questo modello è anche sovradattato.</translation>
    </message>
    <message>
        <source>This model underfits, because a higher degree at least halves the validation error rate.</source>
        <translation>Questo modello è troppo semplice, perché con un grado più alto gli errori di validazione scendono alla metà o meno.</translation>
    </message>
    <message>
        <source>This model underfits, because a higher degree at least halves the validation loss.</source>
        <translation>Questo modello è troppo semplice, perché con un grado più alto la perdita di validazione scende alla metà o meno.</translation>
    </message>
    <message>
        <source>At step {step} the {loss} is {training} on the training points but {validation} on the validation points.</source>
        <translation>Al passo {step} l&apos;{loss} è {training} sui punti di addestramento ma {validation} su quelli di validazione.</translation>
    </message>
    <message>
        <source>Degree {value} does clearly better on the validation points, with {better}.</source>
        <translation>Sui punti di validazione il grado {value} va nettamente meglio, con {better}.</translation>
    </message>
    <message>
        <source>A model with {terms} does clearly better on the validation points, with {better}.</source>
        <translation>Sui punti di validazione un modello con {terms} va nettamente meglio, con {better}.</translation>
    </message>
    <message>
        <source>Stopping at step {value} does clearly better on the validation points, with {better}.</source>
        <translation>Sui punti di validazione va nettamente meglio fermarsi al passo {value}, con {better}.</translation>
    </message>
    <message>
        <source>A penalty of λ = {value} does clearly better on the validation points, with {better}.</source>
        <translation>Sui punti di validazione una penalità con λ = {value} va nettamente meglio, con {better}.</translation>
    </message>
    <message>
        <source>Use degree {degree}</source>
        <translation>Usa il grado {degree}</translation>
    </message>
    <message>
        <source>Set λ to {value}</source>
        <translation>Porta λ a {value}</translation>
    </message>
    <message>
        <source>The start is so far out that the numbers overflow.</source>
        <translation>La partenza è così lontana che i numeri vanno fuori scala.</translation>
    </message>
    <message>
        <source>Overflows</source>
        <translation>Fuori scala</translation>
    </message>
    <message>
        <source>η = {eta} is above {limit}, so each step overshoots by more than the last.</source>
        <translation>η = {eta} supera {limit}, quindi ogni passo scavalca il minimo più del precedente.</translation>
    </message>
    <message>
        <source>Diverges</source>
        <translation>Diverge</translation>
    </message>
    <message>
        <source>η = {eta} is below {limit} but above 1/L, so w zigzags to within {tolerance} of w* at step {arrival}.</source>
        <translation>η = {eta} è sotto {limit} ma sopra 1/L, quindi w arriva a zigzag entro {tolerance} da w* al passo {arrival}.</translation>
    </message>
    <message>
        <source>η = {eta} is below {limit}, so w gets within {tolerance} of w* at step {arrival}.</source>
        <translation>η = {eta} è sotto {limit}, quindi w arriva entro {tolerance} da w* al passo {arrival}.</translation>
    </message>
    <message>
        <source>With batches of {batch}, w passes within {tolerance} of w* at step {arrival}, but from step {left} it moves away again, by up to {furthest}.</source>
        <translation>Con lotti di {batch}, w passa entro {tolerance} da w* al passo {arrival}, ma dal passo {left} se ne allontana di nuovo, fino a {furthest}.</translation>
    </message>
    <message>
        <source>η = {eta} is not below {limit}, but this run starts on the floor of the valley, so w is within {tolerance} of w* at step {arrival}.</source>
        <translation>η = {eta} non è sotto {limit}, ma questa discesa parte dal fondo della valle, quindi è entro {tolerance} da w* al passo {arrival}.</translation>
    </message>
    <message>
        <source>η is exactly {limit}, so w swings across the valley for ever.</source>
        <translation>η è esattamente {limit}, quindi w oscilla per sempre da un lato all&apos;altro della valle.</translation>
    </message>
    <message>
        <source>η is exactly {limit}, so each step crosses the valley and lands just as far out, for ever.</source>
        <translation>η è esattamente {limit}, quindi ogni passo attraversa la valle e finisce altrettanto lontano, per sempre.</translation>
    </message>
    <message>
        <source>Jitters</source>
        <translation>Fluttua</translation>
    </message>
    <message>
        <source>Oscillates</source>
        <translation>Oscilla</translation>
    </message>
    <message>
        <source>At the optimum</source>
        <translation>Già all&apos;ottimo</translation>
    </message>
    <message>
        <source>With η = {eta} the steps overshoot, and J has grown from {first} until it overflowed.</source>
        <translation>Con η = {eta} i passi sono troppo lunghi, e J è cresciuta da {first} fino ad andare fuori scala.</translation>
    </message>
    <message>
        <source>With η = {eta} the steps overshoot: J has grown from {first} to {last} by step {steps}.</source>
        <translation>Con η = {eta} i passi sono troppo lunghi: al passo {steps} J è cresciuta da {first} a {last}.</translation>
    </message>
    <message>
        <source>η = {eta} is below {limit}, so J falls at every step.</source>
        <translation>η = {eta} è sotto {limit}, quindi J scende a ogni passo.</translation>
    </message>
    <message>
        <source>The start is already within {tolerance} of w*.</source>
        <translation>La partenza è già entro {tolerance} da w*.</translation>
    </message>
    <message>
        <source>Converges</source>
        <translation>Converge</translation>
    </message>
    <message>
        <source>The decay has shrunk η from {eta} to {decayed}.</source>
        <translation>Il calo ha ridotto η da {eta} a {decayed}.</translation>
    </message>
    <message>
        <source>The scales of the model&apos;s terms play a part, so try standardising them.</source>
        <translation>Contano anche le scale dei termini del modello, quindi prova a standardizzarli.</translation>
    </message>
    <message>
        <source>Take a new start</source>
        <translation>Cambia partenza</translation>
    </message>
    <message>
        <source>η = {eta} is above {limit}, so the steps overshoot the valley by more and more.</source>
        <translation>η = {eta} supera {limit}, quindi i passi scavalcano la valle sempre di più.</translation>
    </message>
    <message>
        <source>No step can move w, because J has no curvature where w starts.</source>
        <translation>Nessun passo può spostare w, perché nel punto di partenza J non ha curvatura.</translation>
    </message>
    <message>
        <source>Cannot move</source>
        <translation>Non può muoversi</translation>
    </message>
    <message>
        <source>w has stopped {distance} from w*, because with weights this large the steps are lost in rounding.</source>
        <translation>w si è fermato a {distance} da w*, perché con pesi così grandi i passi si perdono nell&apos;arrotondamento.</translation>
    </message>
    <message>
        <source>η = {eta} is below {limit}, so w will get within {tolerance} of w* at about step {needed}.</source>
        <translation>η = {eta} è sotto {limit}, quindi w arriverà entro {tolerance} da w* verso il passo {needed}.</translation>
    </message>
    <message>
        <source>Descending</source>
        <translation>In discesa</translation>
    </message>
    <message>
        <source>Taking the steps…</source>
        <translation>Calcolo dei passi…</translation>
    </message>
    <message>
        <source>Line search gets within {tolerance} of w* at step {arrival}.</source>
        <translation>La ricerca lineare arriva a meno di {tolerance} da w* al passo {arrival}.</translation>
    </message>
    <message>
        <source>η = {eta} is below {limit}.</source>
        <translation>η = {eta} è sotto {limit}.</translation>
    </message>
    <message>
        <source>{optimiser} with η = {eta} gets within {tolerance} of w* at step {arrival}.</source>
        <translation>{optimiser} con η = {eta} arriva entro {tolerance} da w* al passo {arrival}.</translation>
    </message>
    <message>
        <source>η = {eta} is not below the guarantee {limit}, yet gets within {tolerance} of w* at step {arrival}.</source>
        <translation>η = {eta} non è sotto la soglia garantita {limit}, eppure w arriva entro {tolerance} da w* al passo {arrival}.</translation>
    </message>
    <message>
        <source>With a decay of {decay}, η has shrunk to {shrunk} by then.</source>
        <translation>Con un calo di {decay}, a quel punto η è sceso a {shrunk}.</translation>
    </message>
    <message>
        <source>{optimiser} gets within {tolerance} of w* at step {arrival}, but from step {left} it is thrown out again, by up to {furthest}.</source>
        <translation>{optimiser} arriva entro {tolerance} da w* al passo {arrival}, ma dal passo {left} se ne allontana di nuovo, fino a {furthest}.</translation>
    </message>
    <message>
        <source>Reaches w*, and leaves</source>
        <translation>Raggiunge w* e riparte</translation>
    </message>
    <message>
        <source>{optimiser} gets within {tolerance} of w* at step {arrival}, and is still near at step {steps}. Later it may be thrown out.</source>
        <translation>{optimiser} arriva entro {tolerance} da w* al passo {arrival}, e al passo {steps} è ancora vicino. Più avanti può allontanarsene.</translation>
    </message>
    <message>
        <source>{optimiser} gets within {tolerance} of w* at step {arrival}. Later it may be thrown out.</source>
        <translation>{optimiser} arriva entro {tolerance} da w* al passo {arrival}. Più avanti può allontanarsene.</translation>
    </message>
    <message>
        <source>Reaches w*</source>
        <translation>Raggiunge w*</translation>
    </message>
    <message>
        <source>In the last quarter of the run w moved by only {moved}, and w is still {distance} from w*.</source>
        <translation>Nell&apos;ultimo quarto della discesa w si è spostato solo di {moved}, e dista ancora {distance} da w*.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Si arena</translation>
    </message>
    <message>
        <source>With batches of {batch}, J goes up and down, and w is {distance} from w* after {steps} steps.</source>
        <translation>Con lotti di {batch}, J sale e scende, e dopo {steps} passi w è a {distance} da w*.</translation>
    </message>
    <message>
        <source>Each step sees only {batch} of the points, and w jitters: up to {radius} from w* in the run&apos;s second half.</source>
        <translation>Ogni passo usa solo {batch} dei punti, e w fluttua: fino a {radius} da w* nella seconda metà della discesa.</translation>
    </message>
    <message>
        <source>The valley is narrow: its largest curvature is {ratio} times its least positive one.</source>
        <translation>La valle è stretta: la curvatura massima è {ratio} volte la più piccola non nulla.</translation>
    </message>
    <message>
        <source>The valley is narrow: κ = {ratio}.</source>
        <translation>La valle è stretta: κ = {ratio}.</translation>
    </message>
    <message>
        <source>The valley is narrow: κ = {ratio} at w*.</source>
        <translation>La valle è stretta: in w* κ = {ratio}.</translation>
    </message>
    <message>
        <source>{optimiser} with η = {eta} passes through w* at step {passing}, too fast to stop, and comes back within {tolerance} of w* at step {arrival}.</source>
        <translation>{optimiser} con η = {eta} attraversa w* al passo {passing}, senza riuscire a fermarsi, e torna entro {tolerance} da w* al passo {arrival}.</translation>
    </message>
    <message>
        <source>η = {eta} is not below the guarantee {limit}, and after {steps} steps w is still oscillating.</source>
        <translation>η = {eta} non è sotto la soglia garantita {limit}, e dopo {steps} passi w oscilla ancora.</translation>
    </message>
    <message>
        <source>After {steps} steps, {optimiser} with η = {eta} is still oscillating, {distance} from w*.</source>
        <translation>Dopo {steps} passi, {optimiser} con η = {eta} oscilla ancora, a {distance} da w*.</translation>
    </message>
    <message>
        <source>Line search is still {distance} from w* after {steps} steps.</source>
        <translation>Dopo {steps} passi la ricerca lineare dista ancora {distance} da w*.</translation>
    </message>
    <message>
        <source>At step {steps}, w is only passing through w*, because the next step takes it away.</source>
        <translation>Al passo {steps} w sta solo attraversando w*, perché il passo successivo lo porta via.</translation>
    </message>
    <message>
        <source>{optimiser} with η = {eta} has raised J from {first} to {last} by step {steps}.</source>
        <translation>Al passo {steps}, {optimiser} con η = {eta} ha fatto salire J da {first} a {last}.</translation>
    </message>
    <message>
        <source>Overshoots</source>
        <translation>Passi troppo lunghi</translation>
    </message>
    <message>
        <source>{optimiser} with η = {eta} is still {distance} from w* after {steps} steps.</source>
        <translation>{optimiser} con η = {eta} è ancora a {distance} da w* dopo {steps} passi.</translation>
    </message>
    <message>
        <source>In exact arithmetic Newton&apos;s method would be at w* by now. Rounding keeps it {distance} away.</source>
        <translation>In aritmetica esatta il metodo di Newton sarebbe già in w*. L&apos;arrotondamento lo tiene a distanza {distance}.</translation>
    </message>
    <message>
        <source>Getting within {tolerance} of w* takes {needed} steps, and this run stops at {most}.</source>
        <translation>Per arrivare entro {tolerance} da w* servono {needed} passi, e questa discesa si ferma a {most}.</translation>
    </message>
    <message>
        <source>Getting within {tolerance} of w* would take about {needed} steps.</source>
        <translation>Per arrivare entro {tolerance} da w* servirebbero circa {needed} passi.</translation>
    </message>
    <message>
        <source>η is so near 2/L that the zigzag barely shrinks.</source>
        <translation>η è così vicino a 2/L che lo zigzag quasi non si smorza.</translation>
    </message>
    <message>
        <source>Getting within {tolerance} of w* would take at least {needed} steps.</source>
        <translation>Per arrivare entro {tolerance} da w* servirebbero almeno {needed} passi.</translation>
    </message>
    <message>
        <source>Not there yet</source>
        <translation>Non ancora</translation>
    </message>
    <message>
        <source>η = {eta} is far below {limit}, so getting within {tolerance} of w* would take {needed} steps.</source>
        <translation>η = {eta} è molto sotto {limit}: per arrivare entro {tolerance} da w* servirebbero {needed} passi.</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>Troppo lenta</translation>
    </message>
    <message>
        <source>η = {eta} is so near {limit} that the zigzag would take {needed} steps to die down.</source>
        <translation>η = {eta} è così vicino a {limit} che lo zigzag si spegnerebbe in {needed} passi.</translation>
    </message>
    <message>
        <source>At float64&apos;s limit</source>
        <translation>Al limite di float64</translation>
    </message>
    <message>
        <source>With fewer points ({n}) than weights ({p}), many fits tie.</source>
        <translation>Con meno punti ({n}) che pesi ({p}), molte soluzioni sono equivalenti.</translation>
    </message>
    <message>
        <source>With the penalty, J = {value}.</source>
        <translation>Con la penalità, J = {value}.</translation>
    </message>
    <message>
        <source>gradlab cannot tell whether another start would end lower.</source>
        <translation>gradlab non può dire se un&apos;altra partenza finirebbe più in basso.</translation>
    </message>
    <message>
        <source>Line search can get stuck at a kink of J, short of the minimum.</source>
        <translation>La ricerca lineare può bloccarsi in un punto angoloso di J, prima del minimo.</translation>
    </message>
    <message>
        <source>This fit is one of them.</source>
        <translation>Questa soluzione è una di esse.</translation>
    </message>
    <message>
        <source>Many fits tie</source>
        <translation>Molte soluzioni equivalenti</translation>
    </message>
    <message>
        <source>In {steps} steps J has gone from {first} to {last}.</source>
        <translation>In {steps} passi J è passata da {first} a {last}.</translation>
    </message>
    <message>
        <source>The classes are separable: J has no minimum, and nears 0 only as the weights grow for ever.</source>
        <translation>Le classi sono separabili: J non ha minimo, e si avvicina a 0 solo se i pesi crescono senza fine.</translation>
    </message>
    <message>
        <source>The fit shown is a stand-in, with a small ridge of λ = {ridge} on standardised terms.</source>
        <translation>Il modello mostrato è un sostituto, con una piccola penalità ridge (λ = {ridge}) sui termini standardizzati.</translation>
    </message>
    <message>
        <source>That ridge keeps it from separating all the training points.</source>
        <translation>Questa penalità gli impedisce di separare tutti i punti di addestramento.</translation>
    </message>
    <message>
        <source>This run overshoots, though: its J has risen from {first} to {last}.</source>
        <translation>Questa discesa però fa passi troppo lunghi: la sua J è salita da {first} a {last}.</translation>
    </message>
    <message>
        <source>In this run, though, J goes up and down.</source>
        <translation>In questa discesa, però, J sale e scende.</translation>
    </message>
    <message>
        <source>No finite optimum</source>
        <translation>Nessun ottimo finito</translation>
    </message>
    <message>
        <source>gradlab could not verify a minimum. The fit shown has the lowest J that it found, J = {value}.</source>
        <translation>gradlab non ha potuto verificare un minimo. Il modello mostrato ha la J più bassa che ha trovato, J = {value}.</translation>
    </message>
    <message>
        <source>With at least as many weights as points, the fit passes through every training point. That does not tell how well it predicts new ones.</source>
        <translation>Con almeno tanti pesi quanti sono i punti, il modello passa per ogni punto di addestramento. Questo non dice quanto bene preveda punti nuovi.</translation>
    </message>
    <message>
        <source>In {steps} steps J has gone from {first} to {last}, and ‖∇J‖ from {first_gradient} to {last_gradient}.</source>
        <translation>In {steps} passi J è passata da {first} a {last}, e ‖∇J‖ da {first_gradient} a {last_gradient}.</translation>
    </message>
    <message>
        <source>gradlab&apos;s theorems do not cover {settings}.</source>
        <translation>I teoremi di gradlab non coprono {settings}.</translation>
    </message>
    <message>
        <source>Use powers</source>
        <translation>Usa le potenze</translation>
    </message>
    <message>
        <source>This optimiser steps across the kink of the penalty, and so holds no weight at exactly 0.</source>
        <translation>Questo ottimizzatore scavalca il punto angoloso della penalità, quindi non ferma alcun peso esattamente a 0.</translation>
    </message>
    <message>
        <source>Many choices of weights share the least J, {value}.</source>
        <translation>Molte scelte dei pesi danno la stessa J minima, {value}.</translation>
    </message>
    <message>
        <source>Some points are separable from another class, so J has no minimum: larger weights can lower it.</source>
        <translation>Alcuni punti sono separabili da un&apos;altra classe, quindi J non ha minimo: pesi più grandi possono abbassarla.</translation>
    </message>
    <message>
        <source>The boundary that separates them may be a curve of degree {degree}.</source>
        <translation>La frontiera che separa i punti può essere una curva di grado {degree}.</translation>
    </message>
    <message>
        <source>gradlab has found no minimum of this J, so only a descent can give a fit.</source>
        <translation>gradlab non ha trovato un minimo di questa J, quindi i pesi si possono ottenere solo con una discesa.</translation>
    </message>
    <message>
        <source>Try standardising the features.</source>
        <translation>Prova a standardizzare le variabili.</translation>
    </message>
    <message>
        <source>By step {steps}, this run takes J from {first} to {last}.</source>
        <translation>Entro il passo {steps}, questa discesa porta J da {first} a {last}.</translation>
    </message>
    <message>
        <source>The weights all start at 0, so the hidden units stay alike.</source>
        <translation>I pesi partono tutti da 0, quindi le unità nascoste restano uguali fra loro.</translation>
    </message>
    <message>
        <source>No random start</source>
        <translation>Partenza non casuale</translation>
    </message>
    <message>
        <source>A whole layer is among them, so every training point gets the same prediction.</source>
        <translation>Tra queste c&apos;è un intero strato, quindi tutti i punti di addestramento ricevono la stessa previsione.</translation>
    </message>
    <message>
        <source>Dead units</source>
        <translation>Unità morte</translation>
    </message>
    <message>
        <source>On the way, J rose as high as {value} at step {step}.</source>
        <translation>Lungo il percorso J è salita fino a {value}, al passo {step}.</translation>
    </message>
    <message>
        <source>J rises, then comes down</source>
        <translation>J sale, poi scende</translation>
    </message>
    <message>
        <source>It was lowest at step {step}, with {value}.</source>
        <translation>Ha toccato il valore più basso al passo {step}, con {value}.</translation>
    </message>
    <message>
        <source>The network&apos;s loss is {loss}, and giving every point the same answer has a loss of {constant}.</source>
        <translation>La perdita della rete è {loss}; dando a ogni punto la stessa risposta si ottiene {constant}.</translation>
    </message>
    <message>
        <source>J falls, then oscillates</source>
        <translation>J scende, poi oscilla</translation>
    </message>
    <message>
        <source>Divide η by {factor}</source>
        <translation>Dividi η per {factor}</translation>
    </message>
    <message>
        <source>J rises</source>
        <translation>J sale</translation>
    </message>
    <message>
        <source>ReLU units that end at 0 on every training point, and so pass no gradient back: {dead} of {all}.</source>
        <translation>Unità ReLU che alla fine valgono 0 su ogni punto di addestramento, e quindi non propagano il gradiente: {dead} su {all}.</translation>
    </message>
    <message>
        <source>In the second half of the run, J keeps oscillating between {low} and {high}.</source>
        <translation>Nella seconda metà della discesa, J continua a oscillare tra {low} e {high}.</translation>
    </message>
    <message>
        <source>the formula has no derivative at the point with {point}</source>
        <translation>la formula non è derivabile nel punto con {point}</translation>
    </message>
    <message>
        <source>the formula is undefined at the point with {point}</source>
        <translation>la formula non è definita nel punto con {point}</translation>
    </message>
    <message>
        <source>With the starting weights, {fault}, so no step can be taken.</source>
        <translation>Con i pesi iniziali {fault}, quindi non si può fare nessun passo.</translation>
    </message>
    <message>
        <source>Undefined at the start</source>
        <translation>Non definita alla partenza</translation>
    </message>
    <message>
        <source>Step {step} reaches weights for which {fault}, so the run ends there.</source>
        <translation>Il passo {step} arriva a pesi per cui {fault}, quindi la discesa finisce lì.</translation>
    </message>
    <message>
        <source>Leaves the formula&apos;s domain</source>
        <translation>Esce dal dominio della formula</translation>
    </message>
    <message>
        <source>The curve still ends far from the points.</source>
        <translation>Alla fine la curva è ancora lontana dai punti.</translation>
    </message>
    <message>
        <source>Far from the points</source>
        <translation>Lontano dai punti</translation>
    </message>
    <message>
        <source>The curve passes through every training point.</source>
        <translation>La curva passa per tutti i punti di addestramento.</translation>
    </message>
    <message>
        <source>Fits every point</source>
        <translation>Passa per tutti i punti</translation>
    </message>
    <message>
        <source>In a valley</source>
        <translation>In una valle</translation>
    </message>
    <message>
        <source>It ends at the bottom of a valley.</source>
        <translation>Finisce sul fondo di una valle.</translation>
    </message>
    <message>
        <source>The gradient is 0 at the start, so no step moves w.</source>
        <translation>Alla partenza il gradiente è 0, quindi nessun passo sposta w.</translation>
    </message>
    <message>
        <source>Every training point is classified correctly, yet the weights are still growing.</source>
        <translation>Tutti i punti di addestramento sono classificati correttamente, ma i pesi crescono ancora.</translation>
    </message>
    <message>
        <source>Weights keep growing</source>
        <translation>I pesi continuano a crescere</translation>
    </message>
    <message>
        <source>It ends where J is level but curves downward in some direction, so it is no minimum.</source>
        <translation>Finisce dove J ha pendenza nulla ma in qualche direzione curva verso il basso: non è un minimo.</translation>
    </message>
    <message>
        <source>Level, but no minimum</source>
        <translation>In piano, ma non è un minimo</translation>
    </message>
    <message>
        <source>J levels off</source>
        <translation>J si stabilizza</translation>
    </message>
    <message>
        <source>Go on with Newton&apos;s method</source>
        <translation>Prosegui con il metodo di Newton</translation>
    </message>
    <message>
        <source>Write units into the formula</source>
        <translation>Scrivi le unità nella formula</translation>
    </message>
    <message>
        <source>J hardly changes in the last quarter of the run.</source>
        <translation>Nell&apos;ultimo quarto della discesa J non cambia quasi più.</translation>
    </message>
    <message>
        <source>Yet J still slopes there, so the run has not reached a minimum.</source>
        <translation>Eppure lì J è ancora in pendenza, quindi la discesa non ha raggiunto un minimo.</translation>
    </message>
    <message>
        <source>Stalls on a slope</source>
        <translation>Si arena su un pendio</translation>
    </message>
    <message>
        <source>J is still falling at the end.</source>
        <translation>Alla fine J sta ancora scendendo.</translation>
    </message>
    <message>
        <source>J falls, then rises</source>
        <translation>J scende, poi sale</translation>
    </message>
    <message>
        <source>In the last quarter of the run, J goes up and down between {low} and {high}.</source>
        <translation>Nell&apos;ultimo quarto della discesa J sale e scende tra {low} e {high}.</translation>
    </message>
    <message>
        <source>That is no minimum: J curves {ratio} times as sharply along {sharp} as along {flat}, so a step that is safe for {sharp} hardly moves {flat}.</source>
        <translation>Non è un minimo: la curvatura di J lungo {sharp} è {ratio} volte quella lungo {flat}, quindi un passo sicuro per {sharp} sposta appena {flat}.</translation>
    </message>
    <message>
        <source>Always answering the mean of y would do better, with {value}.</source>
        <translation>Rispondendo sempre con la media di y si otterrebbe un risultato migliore: {value}.</translation>
    </message>
    <message>
        <source>The formula is undefined at the validation point with {point}, so that set has no loss.</source>
        <translation>La formula non è definita nel punto di validazione con {point}, quindi quell&apos;insieme non ha una perdita.</translation>
    </message>
    <message>
        <source>Use Newton&apos;s method</source>
        <translation>Usa il metodo di Newton</translation>
    </message>
    <message>
        <source>Use Adam</source>
        <translation>Usa Adam</translation>
    </message>
    <message>
        <source>Worse than the mean</source>
        <translation>Peggio della media</translation>
    </message>
    <message>
        <source>Learns next to nothing</source>
        <translation>Non impara quasi nulla</translation>
    </message>
    <message>
        <source>Stop at step {step}</source>
        <translation>Ferma al passo {step}</translation>
    </message>
    <message>
        <source>The raw inputs are as large as {size}, but a network&apos;s starting weights suit inputs of about 1.</source>
        <translation>Gli ingressi grezzi arrivano a {size}, ma i pesi iniziali di una rete sono adatti a ingressi di grandezza circa 1.</translation>
    </message>
    <message>
        <source>The raw inputs vary by only {size}, but a network&apos;s starting weights suit inputs that vary by about 1.</source>
        <translation>Gli ingressi grezzi variano solo di {size}, ma i pesi iniziali di una rete sono adatti a ingressi che variano di circa 1.</translation>
    </message>
    <message>
        <source>J falls</source>
        <translation>J scende</translation>
    </message>
    <message>
        <source>Optimum unknown</source>
        <translation>Ottimo non noto</translation>
    </message>
    <message>
        <source>The minimum of J, solved directly, has {loss} {training} on the training points.</source>
        <translation>Il minimo di J, calcolato direttamente, ha {loss} {training} sui punti di addestramento.</translation>
    </message>
    <message>
        <source>The minimum of J, found by iteration and checked, has {loss} {training} on the training points.</source>
        <translation>Il minimo di J, trovato per iterazioni e verificato, ha {loss} {training} sui punti di addestramento.</translation>
    </message>
    <message>
        <source>The {loss} is {training} on the training points but {validation} on the validation points.</source>
        <translation>L&apos;{loss} è {training} sui punti di addestramento ma {validation} su quelli di validazione.</translation>
    </message>
    <message>
        <source>Overfits</source>
        <translation>Sovradattamento</translation>
    </message>
    <message>
        <source>The {loss} is {training} on the training points and {validation} on the validation points.</source>
        <translation>L&apos;{loss} è {training} sui punti di addestramento e {validation} su quelli di validazione.</translation>
    </message>
    <message>
        <source>With κ = {kappa}, XᵀX is singular in float64 and the normal equations give no answer.</source>
        <translation>Con κ = {kappa}, XᵀX è singolare in float64 e le equazioni normali non danno risposta.</translation>
    </message>
    <message>
        <source>Singular matrix</source>
        <translation>Matrice singolare</translation>
    </message>
    <message>
        <source>XᵀX has no inverse, so the weights that float64 returns are an accident of rounding.</source>
        <translation>XᵀX non è invertibile, quindi i pesi ottenuti in float64 sono frutto dell&apos;arrotondamento.</translation>
    </message>
    <message>
        <source>With κ = {kappa}, the normal equations give the true fit to {digits} digits or more.</source>
        <translation>Con κ = {kappa}, le equazioni normali danno la soluzione vera con almeno {digits} cifre esatte.</translation>
    </message>
    <message>
        <source>the error is still {true}, but the fit is off by up to {share}.</source>
        <translation>l&apos;errore è ancora {true}, ma lo scarto dalla soluzione vera arriva a {share}.</translation>
    </message>
    <message>
        <source>they give error {printed} where the true fit has {true}.</source>
        <translation>danno errore {printed}, mentre la soluzione vera ha {true}.</translation>
    </message>
    <message>
        <source>With κ = {kappa}, float64&apos;s 16 digits are too few for the normal equations: {harm}</source>
        <translation>Con κ = {kappa}, le 16 cifre di float64 non bastano alle equazioni normali: {harm}</translation>
    </message>
    <message>
        <source>Rounding error</source>
        <translation>Arrotondamento</translation>
    </message>
    <message>
        <source>These are the weights of the formula {formula}.</source>
        <translation>Questi sono i pesi della formula {formula}.</translation>
    </message>
    <message>
        <source>With no intercept, terms are standardised by dividing each by its root mean square.</source>
        <translation>Senza termine noto, ogni termine si standardizza dividendolo per la sua media quadratica.</translation>
    </message>
    <message>
        <source>standard error</source>
        <translation>errore standard</translation>
    </message>
    <message>
        <source>class</source>
        <translation>classe</translation>
    </message>
    <message>
        <source>term</source>
        <translation>termine</translation>
    </message>
    <message>
        <source>standardised weight</source>
        <translation>peso standardizzato</translation>
    </message>
    <message>
        <source>standardised</source>
        <translation>standardizzati</translation>
    </message>
    <message>
        <source>intercept</source>
        <translation>termine noto</translation>
    </message>
    <message>
        <source>Standardised weights are those of terms rescaled to mean 0 and standard deviation 1.</source>
        <translation>I pesi standardizzati sono quelli dei termini riportati a media 0 e deviazione standard 1.</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>bias</translation>
    </message>
    <message>
        <source>Weights {first} to {last} of {all}.</source>
        <translation>Pesi da {first} a {last} di {all}.</translation>
    </message>
    <message>
        <source>click for more</source>
        <translation>clic per gli altri</translation>
    </message>
    <message>
        <source>epochs (log scale)</source>
        <translation>epoche (scala log)</translation>
    </message>
    <message>
        <source>batches of {size}</source>
        <translation>lotti da {size}</translation>
    </message>
    <message>
        <source>all the points</source>
        <translation>tutti i punti</translation>
    </message>
    <message>
        <source>decay {decay}</source>
        <translation>calo {decay}</translation>
    </message>
    <message>
        <source>Later steps are averaged in groups.</source>
        <translation>Gli ultimi passi sono mediati a gruppi.</translation>
    </message>
    <message>
        <source>epoch {number}</source>
        <translation>epoca {number}</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sì</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>start {seed}</source>
        <translation>partenza {seed}</translation>
    </message>
    <message>
        <source>No weight multiplies {offset}, so here it has been subtracted from y.</source>
        <translation>Nessun peso moltiplica {offset}, quindi qui questa parte è stata sottratta da y.</translation>
    </message>
    <message>
        <source>on {term}</source>
        <translation>di {term}</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>pendenza</translation>
    </message>
    <message>
        <source>the weights have overflowed</source>
        <translation>i pesi sono fuori scala</translation>
    </message>
    <message>
        <source>(days since {origin})</source>
        <translation>(giorni dal {origin})</translation>
    </message>
    <message>
        <source>stand-in (λ = {ridge})</source>
        <translation>sostituto (λ = {ridge})</translation>
    </message>
    <message>
        <source>Stand-in: the fit with ridge λ = {ridge} on standardised terms.</source>
        <translation>Sostituto: il modello con ridge λ = {ridge} sui termini standardizzati.</translation>
    </message>
    <message>
        <source>Held-out points not scored, because no training point has their class or level: {count}.</source>
        <translation>Punti non valutati perché nessun punto di addestramento ha la loro classe o categoria: {count}.</translation>
    </message>
    <message>
        <source>No training point has {name} = {levels}, so the fit knows nothing of its effect.</source>
        <translation>Nessun punto di addestramento ha {name} = {levels}, quindi il modello non ne conosce l&apos;effetto.</translation>
    </message>
    <message>
        <source>Precision is the share of “{name}” answers that are right, and recall the share of “{name}” points found.</source>
        <translation>La precisione è la quota di risposte «{name}» corrette, e il richiamo la quota di punti «{name}» trovati.</translation>
    </message>
    <message>
        <source>AUC is the area under the ROC curve: guessing gets a half, and a perfect ranking 1.</source>
        <translation>L&apos;AUC è l&apos;area sotto la curva ROC: a caso vale un mezzo, con un ordinamento perfetto 1.</translation>
    </message>
    <message>
        <source>straight line</source>
        <translation>retta</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>dati grezzi</translation>
    </message>
    <message>
        <source>whitened</source>
        <translation>decorrelato</translation>
    </message>
    <message>
        <source>scores for {name}</source>
        <translation>punteggi per {name}</translation>
    </message>
    <message>
        <source>log-odds of {name} = {label}</source>
        <translation>logit di {name} = {label}</translation>
    </message>
    <message>
        <source>“{name}” is compared with {level}.</source>
        <translation>“{name}” è confrontato con {level}.</translation>
    </message>
    <message>
        <source>“{name}” is in days since {origin}.</source>
        <translation>“{name}” è in giorni dal {origin}.</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>non definita</translation>
    </message>
    <message>
        <source>{steps}, then leaves</source>
        <translation>{steps}, poi riparte</translation>
    </message>
    <message>
        <source>oscillates</source>
        <translation>oscilla</translation>
    </message>
    <message>
        <source>“{text}” is not a date such as {example}.</source>
        <translation>«{text}» non è una data come {example}.</translation>
    </message>
    <message>
        <source>The slide meets its goal before the student changes anything.</source>
        <translation>La diapositiva raggiunge l&apos;obiettivo prima che lo studente cambi qualcosa.</translation>
    </message>
    <message>
        <source>Pressing End meets the goal. Add a condition on the step, such as “at most 20”.</source>
        <translation>Basta premere Fine per raggiungere l&apos;obiettivo. Aggiungi una condizione sul passo, per esempio «al più 20».</translation>
    </message>
    <message>
        <source>Playing to step {step} meets the goal, with nothing changed.</source>
        <translation>Basta arrivare al passo {step} per raggiungere l&apos;obiettivo, senza cambiare nulla.</translation>
    </message>
    <message>
        <source>Selecting point {number} meets the goal, with nothing changed.</source>
        <translation>Basta selezionare il punto {number} per raggiungere l&apos;obiettivo, senza cambiare nulla.</translation>
    </message>
    <message>
        <source>No solution yet. Solve it on the cards, then press the button below.</source>
        <translation>Manca la soluzione. Risolvi la sfida sui riquadri, poi premi il pulsante qui sotto.</translation>
    </message>
    <message>
        <source>The solution misses the goal.</source>
        <translation>La soluzione non raggiunge l&apos;obiettivo.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Valore</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Confronto</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>al massimo</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>almeno</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>Soglia</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>Togli questa condizione</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Aggiungi una condizione</translation>
    </message>
    <message>
        <source>Use the scene in view as the solution</source>
        <translation>Usa la scena visibile come soluzione</translation>
    </message>
    <message>
        <source>Points that may be moved</source>
        <translation>Punti che si possono spostare</translation>
    </message>
    <message>
        <source>A hint, shown on request</source>
        <translation>Un indizio, mostrato a richiesta</translation>
    </message>
    <message>
        <source>Why it works, shown once solved</source>
        <translation>Perché funziona, mostrato a sfida risolta</translation>
    </message>
    <message>
        <source>Show the conditions to the student</source>
        <translation>Mostra le condizioni allo studente</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>The student may change:</source>
        <translation>Lo studente può cambiare:</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>«{text}» non è un numero.</translation>
    </message>
    <message>
        <source>Checked: the solution meets the goal, and just playing the run does not.</source>
        <translation>Verificato: la soluzione raggiunge l&apos;obiettivo, e avviare la discesa non basta.</translation>
    </message>
    <message>
        <source>Make this slide a challenge: solve it on the cards, then add a condition.</source>
        <translation>Per fare di questa diapositiva una sfida, risolvila sui riquadri e poi aggiungi una condizione.</translation>
    </message>
    <message>
        <source>now {value}</source>
        <translation>ora {value}</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verifica in corso…</translation>
    </message>
    <message>
        <source>never</source>
        <translation>mai</translation>
    </message>
    <message>
        <source>gradlab did not close properly last time. This is what was open.</source>
        <translation>L&apos;ultima volta gradlab non si è chiuso correttamente. Ecco ciò che era aperto.</translation>
    </message>
    <message>
        <source>The recovery copy cannot be read, and is kept in {path}. {cause}</source>
        <translation>La copia di ripristino è illeggibile, ed è conservata in {path}. {cause}</translation>
    </message>
    <message>
        <source>{title} (my points)</source>
        <translation>{title} (i miei punti)</translation>
    </message>
    <message>
        <source>The lesson “{title}” has points of your own, in {steps}. Save keeps a copy of it with them.</source>
        <translation>La lezione “{title}” contiene punti tuoi, in {steps}. Salva ne conserva una copia con quei punti.</translation>
    </message>
    <message>
        <source>Your points are gone from the scene. Undo brings them back.</source>
        <translation>I tuoi punti non sono più nella scena. Annulla li riporta.</translation>
    </message>
    <message>
        <source>There is no earlier exact solution to show on these axes. F freezes the present one.</source>
        <translation>Non c&apos;è una soluzione esatta precedente da mostrare su questi assi. F congela quella attuale.</translation>
    </message>
    <message>
        <source>{some} of {all}</source>
        <translation>{some} su {all}</translation>
    </message>
    <message>
        <source>“{name}” found</source>
        <translation>“{name}” trovati</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>accuratezza</translation>
    </message>
    <message>
        <source>cross-entropy</source>
        <translation>entropia incrociata</translation>
    </message>
    <message>
        <source>Baseline: always answer “{name}”, with the training shares as the probabilities.</source>
        <translation>Riferimento: rispondere sempre “{name}”, con le quote di addestramento come probabilità.</translation>
    </message>
    <message>
        <source>mean squared error</source>
        <translation>errore quadratico medio</translation>
    </message>
    <message>
        <source>RMSE is in the units of {name}. Baseline: always answer the training mean, {mean}.</source>
        <translation>L&apos;RMSE è nelle unità di {name}. Riferimento: rispondere sempre la media di addestramento, {mean}.</translation>
    </message>
    <message>
        <source>No points are held out, so the model may do worse on new points.</source>
        <translation>Nessun punto è tenuto da parte, quindi su punti nuovi il modello può fare peggio.</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>riferimento</translation>
    </message>
    <message>
        <source>The lesson that you are writing, “{title}”, has unsaved changes.</source>
        <translation>La lezione che stai scrivendo, “{title}”, ha modifiche non salvate.</translation>
    </message>
    <message>
        <source>This is your own scene, which waits behind the lesson.</source>
        <translation>È la tua scena, che attende dietro la lezione.</translation>
    </message>
    <message>
        <source>direction, steepest first</source>
        <translation>direzione, dalla più ripida</translation>
    </message>
    <message>
        <source>curvature</source>
        <translation>curvatura</translation>
    </message>
    <message>
        <source>The eigenvalues on the bottom edge are 0.</source>
        <translation>Gli autovalori sul bordo inferiore valgono 0.</translation>
    </message>
    <message>
        <source>too small beside L for 16 digits</source>
        <translation>troppo piccole accanto a L per 16 cifre</translation>
    </message>
    <message>
        <source>Those far from both ends are uncertain.</source>
        <translation>Quelle lontane da entrambi gli estremi sono incerte.</translation>
    </message>
    <message>
        <source>Copy the whole script</source>
        <translation>Copia tutto lo script</translation>
    </message>
    <message>
        <source>The script, with its data, is on the clipboard.</source>
        <translation>Lo script, con i suoi dati, è negli appunti.</translation>
    </message>
    <message>
        <source>Writing the script…</source>
        <translation>Scrittura dello script…</translation>
    </message>
    <message>
        <source>in gradlab: {weights}</source>
        <translation>in gradlab: {weights}</translation>
    </message>
    <message>
        <source>no penalty</source>
        <translation>senza penalità</translation>
    </message>
    <message>
        <source>class by class</source>
        <translation>classe per classe</translation>
    </message>
    <message>
        <source>‖w*‖ without the intercept: {size}</source>
        <translation>‖w*‖ senza il termine noto: {size}</translation>
    </message>
    <message>
        <source>{zeros} of {all} weights are 0</source>
        <translation>pesi nulli: {zeros} su {all}</translation>
    </message>
    <message>
        <source>exactly 0 at every λ tried from here on</source>
        <translation>esattamente 0 per ogni λ provato da qui in poi</translation>
    </message>
    <message>
        <source>Grey: the other weights.</source>
        <translation>In grigio gli altri pesi.</translation>
    </message>
    <message>
        <source>Dotted: the weights that are 0 at this λ.</source>
        <translation>Punteggiati: i pesi che valgono 0 con questo λ.</translation>
    </message>
    <message>
        <source>actual</source>
        <translation>vera</translation>
    </message>
    <message>
        <source>exponential of the score</source>
        <translation>esponenziale del punteggio</translation>
    </message>
    <message>
        <source>next, their exponentials</source>
        <translation>poi gli esponenziali</translation>
    </message>
    <message>
        <source>first, the scores</source>
        <translation>prima i punteggi</translation>
    </message>
    <message>
        <source>class {name}</source>
        <translation>classe {name}</translation>
    </message>
    <message>
        <source>yₖ: 1 for the true class</source>
        <translation>yₖ: 1 per la classe vera</translation>
    </message>
    <message>
        <source>Scores z = {scores}. ✓ marks the true class.</source>
        <translation>Punteggi z = {scores}. ✓ indica la classe vera.</translation>
    </message>
    <message>
        <source>offset from w*</source>
        <translation>scarto da w*</translation>
    </message>
    <message>
        <source>rise in J</source>
        <translation>aumento di J</translation>
    </message>
    <message>
        <source>across the valley: L</source>
        <translation>attraverso la valle: L</translation>
    </message>
    <message>
        <source>along it: μ</source>
        <translation>lungo la valle: μ</translation>
    </message>
    <message>
        <source>distance × {factor}/step</source>
        <translation>distanza × {factor}/passo</translation>
    </message>
    <message>
        <source>vs</source>
        <translation>vs</translation>
    </message>
    <message>
        <source>log-odds of the point&apos;s own class</source>
        <translation>logit della classe del punto</translation>
    </message>
    <message>
        <source>The ringed point lies beyond the edge, at {z}.</source>
        <translation>Il punto cerchiato è oltre il bordo, a {z}.</translation>
    </message>
    <message>
        <source>mean absolute error</source>
        <translation>errore assoluto medio</translation>
    </message>
    <message>
        <source>mean loss</source>
        <translation>perdita media</translation>
    </message>
    <message>
        <source>mean Huber loss</source>
        <translation>perdita di Huber media</translation>
    </message>
    <message>
        <source>A model cannot have both a formula and hidden layers.</source>
        <translation>Un modello non può avere sia una formula sia strati nascosti.</translation>
    </message>
    <message>
        <source>This frozen fit&apos;s features or classes do not suit its model.</source>
        <translation>Le variabili o le classi di questo adattamento congelato non corrispondono al suo modello.</translation>
    </message>
    <message>
        <source>neural network</source>
        <translation>rete neurale</translation>
    </message>
    <message>
        <source>not linear in its weights</source>
        <translation>non lineare nei pesi</translation>
    </message>
    <message>
        <source>not linear in w</source>
        <translation>non lineare in w</translation>
    </message>
    <message>
        <source>not linear</source>
        <translation>non lineare</translation>
    </message>
    <message>
        <source>linear in its weights</source>
        <translation>lineare nei pesi</translation>
    </message>
    <message>
        <source>linear in w</source>
        <translation>lineare in w</translation>
    </message>
    <message>
        <source>logistic regression</source>
        <translation>regressione logistica</translation>
    </message>
    <message>
        <source>softmax regression</source>
        <translation>regressione softmax</translation>
    </message>
    <message>
        <source>polynomial regression</source>
        <translation>regressione polinomiale</translation>
    </message>
    <message>
        <source>polynomial</source>
        <translation>polinomio</translation>
    </message>
    <message>
        <source>linear regression</source>
        <translation>regressione lineare</translation>
    </message>
    <message>
        <source>Whitened scaling</source>
        <translation>Scala decorrelata</translation>
    </message>
    <message>
        <source>of other points</source>
        <translation>di altri punti</translation>
    </message>
    <message>
        <source>frozen {letter}</source>
        <translation>congelato {letter}</translation>
    </message>
    <message>
        <source>The curve needs points of both classes, with finite scores.</source>
        <translation>La curva richiede punti di entrambe le classi, con punteggi finiti.</translation>
    </message>
    <message>
        <source>false alarms, as a share</source>
        <translation>quota di falsi allarmi</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>richiamo</translation>
    </message>
    <message>
        <source>threshold {value}</source>
        <translation>soglia {value}</translation>
    </message>
    <message>
        <source>guessing</source>
        <translation>a caso</translation>
    </message>
    <message>
        <source>ŷ: probability of “{name}”</source>
        <translation>ŷ: probabilità di «{name}»</translation>
    </message>
    <message>
        <source>drag the line</source>
        <translation>trascina la linea</translation>
    </message>
    <message>
        <source>missed: {count}</source>
        <translation>mancati: {count}</translation>
    </message>
    <message>
        <source>mistakes at {value}: {count}</source>
        <translation>errori con {value}: {count}</translation>
    </message>
    <message>
        <source>number of points</source>
        <translation>numero di punti</translation>
    </message>
    <message>
        <source>false alarms: {count}</source>
        <translation>falsi allarmi: {count}</translation>
    </message>
    <message>
        <source>true boundary</source>
        <translation>frontiera vera</translation>
    </message>
    <message>
        <source>true boundary before your edits</source>
        <translation>frontiera vera prima delle modifiche</translation>
    </message>
    <message>
        <source>mistakes of least squares: {count}</source>
        <translation>errori dei minimi quadrati: {count}</translation>
    </message>
    <message>
        <source>least squares</source>
        <translation>minimi quadrati</translation>
    </message>
    <message>
        <source>least squares on the labels</source>
        <translation>minimi quadrati sulle etichette</translation>
    </message>
    <message>
        <source>least squares&apos; boundary</source>
        <translation>confine della retta</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variabile</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valore</translation>
    </message>
    <message>
        <source>Predict at</source>
        <translation>Prevedi in</translation>
    </message>
    <message>
        <source>no prediction</source>
        <translation>nessuna previsione</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>somma</translation>
    </message>
    <message>
        <source>The weights used are: {fit}. Click in the data plot to predict somewhere else.</source>
        <translation>Pesi usati: {fit}. Fai clic nel grafico dei dati per prevedere in un altro punto.</translation>
    </message>
    <message>
        <source>residual ŷ − y</source>
        <translation>residuo ŷ − y</translation>
    </message>
    <message>
        <source>derivative ℓ′</source>
        <translation>derivata ℓ′</translation>
    </message>
    <message>
        <source>worst point: |ℓ′| = {value}</source>
        <translation>punto peggiore: |ℓ′| = {value}</translation>
    </message>
    <message>
        <source>computing…</source>
        <translation>calcolo…</translation>
    </message>
    <message>
        <source>weights within the budget</source>
        <translation>pesi entro il tetto di spesa</translation>
    </message>
    <message>
        <source>The other weights are held at w*.</source>
        <translation>Gli altri pesi sono fermi a w*.</translation>
    </message>
    <message>
        <source>The intercept has no penalty, so the shape is a band.</source>
        <translation>Il termine noto non è penalizzato, quindi la figura è una striscia.</translation>
    </message>
    <message>
        <source>These weights are on the scaled features.</source>
        <translation>Questi pesi si riferiscono alle variabili riscalate.</translation>
    </message>
    <message>
        <source>no score</source>
        <translation>non valutato</translation>
    </message>
    <message>
        <source>separable: stand-in</source>
        <translation>separabili: sostituto</translation>
    </message>
    <message>
        <source>the model in use: {done} of {total} folds so far…</source>
        <translation>modello in uso: finora {done} parti su {total}…</translation>
    </message>
    <message>
        <source>mean of {count} folds ± its standard error</source>
        <translation>media di {count} parti ± errore standard</translation>
    </message>
    <message>
        <source>Choose the least</source>
        <translation>Scegli il minimo</translation>
    </message>
    <message>
        <source>The mean weights each fold by the points scored in it.</source>
        <translation>Nella media ogni parte pesa quanto i suoi punti valutati.</translation>
    </message>
    <message>
        <source>No model is marked as best, because some have no score.</source>
        <translation>Nessun modello è indicato come migliore, perché alcuni non sono stati valutati.</translation>
    </message>
    <message>
        <source>Points adjusted by this fold&apos;s fit to {values}.</source>
        <translation>Punti riportati dal modello a {values}.</translation>
    </message>
    <message>
        <source>fit to the rest</source>
        <translation>adattato al resto</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>esclusi</translation>
    </message>
    <message>
        <source>held out, not scored</source>
        <translation>esclusi, non valutati</translation>
    </message>
    <message>
        <source>fold {number} of {all}</source>
        <translation>parte {number}/{all}</translation>
    </message>
    <message>
        <source>Previous fold</source>
        <translation>Parte precedente</translation>
    </message>
    <message>
        <source>Next fold</source>
        <translation>Parte successiva</translation>
    </message>
    <message>
        <source>Some fold has no fit, so there is no mean.</source>
        <translation>Per qualche parte manca il modello, quindi non c&apos;è una media.</translation>
    </message>
    <message>
        <source>Each fold&apos;s {measure}: {errors}. Weighted by the points scored in each, their mean is {mean}.</source>
        <translation>Per parte, {measure}: {errors}. Media sui punti: {mean}.</translation>
    </message>
    <message>
        <source>Each fold&apos;s {measure}: {errors}. Their mean is {mean}.</source>
        <translation>Per parte, {measure}: {errors}. Media: {mean}.</translation>
    </message>
    <message>
        <source>Cross-validation needs at least two training points.</source>
        <translation>La validazione incrociata richiede almeno due punti di addestramento.</translation>
    </message>
    <message>
        <source>{count} folds</source>
        <translation>{count} parti</translation>
    </message>
    <message>
        <source>Leave one out</source>
        <translation>Escludi un punto alla volta</translation>
    </message>
    <message>
        <source>Some fold&apos;s fit is not a verified minimum, so its error may be far off.</source>
        <translation>Per qualche parte il minimo non è verificato, quindi il suo errore può essere molto lontano dal vero.</translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation>altri {count}</translation>
    </message>
    <message>
        <source>Extrapolation: the training {name} runs from {low} to {high}.</source>
        <translation>Estrapolazione: nell&apos;addestramento {name} va da {low} a {high}.</translation>
    </message>
    <message>
        <source>What is the gradient, with only one weight?</source>
        <translation>Che cos&apos;è il gradiente, con un solo peso?</translation>
    </message>
    <message>
        <source>The model ŷ = w₁x has one weight, so J is a parabola and the gradient is the slope of its tangent. Each step moves w₁ by −η times that slope, so the steps shrink as the parabola levels off. Press Play, or drag the start ○.</source>
        <translation>Il modello ŷ = w₁x ha un solo peso, quindi J è una parabola e il gradiente è la pendenza della tangente. Ogni passo sposta w₁ di −η per quella pendenza, perciò verso il fondo i passi si accorciano. Premi Avvia o trascina la partenza ○.</translation>
    </message>
    <message>
        <source>Showing this needs one feature, and points that a line through the origin can follow.</source>
        <translation>Per mostrarlo servono una sola variabile e punti che una retta per l&apos;origine possa seguire.</translation>
    </message>
    <message>
        <source>Must a linear model be a straight line?</source>
        <translation>Un modello lineare è per forza una retta?</translation>
    </message>
    <message>
        <source>No. “Linear” means that the weights only multiply the terms, so ŷ = w₁ sin(2πx) is a linear model. The example&apos;s points were drawn from that shape, so on them it has a lower validation error than the polynomials listed. Click a row to see its fit, and Undo to come back.</source>
        <translation>No. «Lineare» significa che i pesi si limitano a moltiplicare i termini, quindi ŷ = w₁ sin(2πx) è un modello lineare. I punti dell&apos;esempio nascono da quella forma, perciò su di essi ha un errore di validazione minore dei polinomi elencati. Fai clic su una riga per vederne la curva, e su Annulla per tornare.</translation>
    </message>
    <message>
        <source>No model can be fitted to your points.</source>
        <translation>Ai tuoi punti non si può adattare alcun modello.</translation>
    </message>
    <message>
        <source>What about outliers?</source>
        <translation>E i valori anomali?</translation>
    </message>
    <message>
        <source>Outliers have been added to your points.</source>
        <translation>Ai tuoi punti sono stati aggiunti dei valori anomali.</translation>
    </message>
    <message>
        <source>On your points, Huber&apos;s loss does little better than least squares.</source>
        <translation>Sui tuoi punti la perdita di Huber non fa molto meglio dei minimi quadrati.</translation>
    </message>
    <message>
        <source>What does the model predict for a new x?</source>
        <translation>Che cosa prevede il modello per una nuova x?</translation>
    </message>
    <message>
        <source>The model multiplies each term by its weight and adds up the results. Type a value and press Enter, or click in the data plot, to see that sum for another input.</source>
        <translation>Il modello moltiplica ogni termine per il suo peso e somma i risultati. Scrivi un valore e premi Invio, o fai clic nel grafico dei dati, per vedere la somma in un altro punto.</translation>
    </message>
    <message>
        <source>How sure is the fit?</source>
        <translation>Quanto è affidabile la stima?</translation>
    </message>
    <message>
        <source>On your points, the bands do not match the refits and the new points.</source>
        <translation>Sui tuoi punti le bande non concordano con le curve di altri campioni e con i punti nuovi.</translation>
    </message>
    <message>
        <source>Another sample would give another fit. The narrow confidence band estimates that spread from one sample. It is drawn over the fan of refits too, and is about as wide. The wide prediction band adds the noise, so it should hold about 95% of new points.</source>
        <translation>Un altro campione darebbe un&apos;altra curva. La banda di confidenza stima questa variabilità da un solo campione. È disegnata anche sul ventaglio delle curve, ed è larga circa altrettanto. La banda di previsione aggiunge il rumore, quindi dovrebbe contenere circa il 95% dei punti nuovi.</translation>
    </message>
    <message>
        <source>Points far from the rest pull the dashed least-squares fit towards them. Huber&apos;s loss limits each point&apos;s influence, so the solid fit stays with the majority. Drag an outlier further away.</source>
        <translation>I punti lontani dagli altri attirano la curva tratteggiata dei minimi quadrati. La perdita di Huber limita l&apos;influenza di ciascuno, così la curva continua resta con la maggioranza. Allontana ancora un valore anomalo.</translation>
    </message>
    <message>
        <source>Can I generate points from my own function?</source>
        <translation>Posso generare punti da una mia funzione?</translation>
    </message>
    <message>
        <source>These points are drawn from a formula, with noise, and the model sees only the points. Type another formula, such as cos 2x, and press Enter.</source>
        <translation>Questi punti vengono da una formula, con del rumore, e il modello vede soltanto i punti. Scrivi un&apos;altra formula, per esempio cos 2x, e premi Invio.</translation>
    </message>
    <message>
        <source>What is stochastic gradient descent (SGD)?</source>
        <translation>Che cos&apos;è la discesa stocastica del gradiente (SGD)?</translation>
    </message>
    <message>
        <source>Each step uses the gradient of just one point, which is ringed. Such steps are cheap, so the loss falls early, but they keep jittering around the minimum. Press Play.</source>
        <translation>Ogni passo usa il gradiente di un solo punto, quello cerchiato. Sono passi che costano poco, quindi la perdita cala presto, ma continuano a oscillare attorno al minimo. Avvia la discesa.</translation>
    </message>
    <message>
        <source>On your points, SGD does not show its quick start and its jitter.</source>
        <translation>Sui tuoi punti non si vedono la partenza rapida e le oscillazioni della SGD.</translation>
    </message>
    <message>
        <source>Stop at the star, where the loss on the validation points is lowest. This detour opens at that step. Press Play: the training loss goes on falling, but the fit gets worse on new points.</source>
        <translation>Conviene fermarsi alla stella, dove la perdita sui punti di validazione è minima: si parte proprio da quel passo. Avvia la discesa: la perdita di addestramento cala ancora, ma sui punti nuovi il modello peggiora.</translation>
    </message>
    <message>
        <source>Your descent does not show a good fit that later overfits.</source>
        <translation>Nella tua discesa non si vede un buon modello che poi va in sovradattamento.</translation>
    </message>
    <message>
        <source>Do I need more data, or a simpler model?</source>
        <translation>Servono più dati o un modello più semplice?</translation>
    </message>
    <message>
        <source>With few points, a flexible model does much better on its training points (dashed) than on new ones (solid). More points close that gap. Choose the model whose solid curve is lower where it comes closest to the line “now”.</source>
        <translation>Con pochi punti, un modello flessibile va molto meglio sui punti di addestramento (tratteggio) che su quelli nuovi (linea continua). Più punti riducono il divario. Scegli il modello con la curva continua più bassa nel punto più vicino alla linea «ora».</translation>
    </message>
    <message>
        <source>On your points, the learning curve does not show what more data would do.</source>
        <translation>Sui tuoi punti la curva di apprendimento non mostra l&apos;effetto di avere più dati.</translation>
    </message>
    <message>
        <source>What if I have too few points to hold some out?</source>
        <translation>E se ho troppo pochi punti per tenerne da parte?</translation>
    </message>
    <message>
        <source>Cross-validation splits the points into parts, called folds. Each fold is held out in turn and scored by a fit to the rest. Go through the folds, then choose the degree with the lowest mean error.</source>
        <translation>La validazione incrociata divide i punti in parti. A turno, ogni parte viene esclusa e serve a valutare il modello adattato alle altre. Scorri le parti, poi scegli il grado con l&apos;errore medio più basso.</translation>
    </message>
    <message>
        <source>Some folds of your points cannot be scored.</source>
        <translation>Alcune parti dei tuoi punti non si possono valutare.</translation>
    </message>
    <message>
        <source>How does lasso differ from ridge?</source>
        <translation>In che cosa il lasso differisce dal ridge?</translation>
    </message>
    <message>
        <source>Both penalties shrink the weights, but lasso sets some to exactly 0, so their terms drop out of the model. Drag λ to see the weights reach 0, then choose Ridge to compare.</source>
        <translation>Entrambe le penalità riducono i pesi, ma il lasso ne porta alcuni esattamente a 0, e quei termini escono dal modello. Trascina λ per vedere i pesi arrivare a 0, poi scegli Ridge per confrontare.</translation>
    </message>
    <message>
        <source>On your points, lasso does not keep some terms and drop others.</source>
        <translation>Sui tuoi punti non si vede il lasso tenere alcuni termini e scartarne altri.</translation>
    </message>
    <message>
        <source>Why not fit a straight line to classes?</source>
        <translation>Perché non adattare una retta alle classi?</translation>
    </message>
    <message>
        <source>Least squares (dashed) is pulled by far points even when they are on the correct side, so it gets more points wrong than logistic regression (solid). Drag a far point further out.</source>
        <translation>I minimi quadrati (tratteggio) sono attirati dai punti lontani anche se stanno dalla parte giusta, e così sbagliano più punti della regressione logistica (linea continua). Allontana ancora uno di quei punti.</translation>
    </message>
    <message>
        <source>Points have been added far out on their own class&apos;s side.</source>
        <translation>Sono stati aggiunti dei punti lontani, dalla parte della loro classe.</translation>
    </message>
    <message>
        <source>On your points, a straight line does about as well as logistic regression.</source>
        <translation>Sui tuoi punti una retta va quasi come la regressione logistica.</translation>
    </message>
    <message>
        <source>Why not use the squared error for classes?</source>
        <translation>Perché non usare l&apos;errore quadratico per le classi?</translation>
    </message>
    <message>
        <source>The model starts out sure that every point is of one class. The squared error is almost flat there, so descent is stuck. Press Play, then change the loss to cross-entropy and play again.</source>
        <translation>All&apos;inizio il modello è sicuro che tutti i punti siano di una sola classe. Lì l&apos;errore quadratico è quasi piatto, e la discesa resta ferma. Avviala, poi passa all&apos;entropia incrociata e riprova.</translation>
    </message>
    <message>
        <source>On your points, the two losses descend too much alike.</source>
        <translation>Sui tuoi punti le due perdite scendono in modo troppo simile.</translation>
    </message>
    <message>
        <source>Why is the threshold 0.5?</source>
        <translation>Perché la soglia è 0,5?</translation>
    </message>
    <message>
        <source>A threshold of 0.5 treats a miss and a false alarm as equally bad. If a miss costs more, drag the threshold to the left: fewer points are missed, and there are more false alarms.</source>
        <translation>La soglia 0,5 considera ugualmente gravi un caso mancato e un falso allarme. Se mancare un caso costa di più, trascina la soglia a sinistra: i casi mancati calano e i falsi allarmi aumentano.</translation>
    </message>
    <message>
        <source>On your points, a lower threshold does not trade misses for false alarms.</source>
        <translation>Sui tuoi punti non si vede che abbassando la soglia calano i casi mancati e crescono i falsi allarmi.</translation>
    </message>
    <message>
        <source>When should descent stop?</source>
        <translation>Quando fermare la discesa?</translation>
    </message>
    <message>
        <source>sigmoid</source>
        <translation>sigmoide</translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation>Strati nascosti</translation>
    </message>
    <message>
        <source>New start</source>
        <translation>Riparti</translation>
    </message>
    <message>
        <source>Other random weights. Keep the run for comparison first, to race them</source>
        <translation>Altri pesi casuali. Per metterli in gara, prima conserva la discesa per il confronto</translation>
    </message>
    <message>
        <source>From zero</source>
        <translation>Da zero</translation>
    </message>
    <message>
        <source>click to go back a layer</source>
        <translation>fai clic per tornare di uno strato</translation>
    </message>
    <message>
        <source>values</source>
        <translation>valori</translation>
    </message>
    <message>
        <source>error signal δ = ∂ℓ/∂(score)</source>
        <translation>segnale di errore δ = ∂ℓ/∂(punteggio)</translation>
    </message>
    <message>
        <source>There is no room for every number.</source>
        <translation>Non c&apos;è posto per tutti i numeri.</translation>
    </message>
    <message>
        <source>h, by {activation}</source>
        <translation>h, con {activation}</translation>
    </message>
    <message>
        <source>inputs</source>
        <translation>ingressi</translation>
    </message>
    <message>
        <source>scaled inputs</source>
        <translation>ingressi riscalati</translation>
    </message>
    <message>
        <source>{total} from {count} more</source>
        <translation>{total} da altri {count}</translation>
    </message>
    <message>
        <source>weight × next δ × local derivative</source>
        <translation>peso × δ successivo × derivata locale</translation>
    </message>
    <message>
        <source>[sum of weight × next δ] × local derivative</source>
        <translation>[somma di peso × δ successivo] × derivata locale</translation>
    </message>
    <message>
        <source>finite difference: {value}</source>
        <translation>differenza finita: {value}</translation>
    </message>
    <message>
        <source>δ × input</source>
        <translation>δ × ingresso</translation>
    </message>
    <message>
        <source>hidden units: {count}</source>
        <translation>unità nascoste: {count}</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>negativo</translation>
    </message>
    <message>
        <source>click a unit or an edge</source>
        <translation>clic su un&apos;unità o un arco</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>positivo</translation>
    </message>
    <message>
        <source>{count} more inputs are not drawn.</source>
        <translation>Altri {count} ingressi non sono disegnati.</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>Più strati</translation>
    </message>
    <message>
        <source>mix 1 of the units</source>
        <translation>miscela 1 delle unità</translation>
    </message>
    <message>
        <source>mix 2</source>
        <translation>miscela 2</translation>
    </message>
    <message>
        <source>the output&apos;s boundary</source>
        <translation>la frontiera dell&apos;uscita</translation>
    </message>
    <message>
        <source>Each axis is a weighted sum of the {count} units.</source>
        <translation>Ogni asse è una somma pesata delle {count} unità.</translation>
    </message>
    <message>
        <source>The boundary is exact.</source>
        <translation>La frontiera è esatta.</translation>
    </message>
    <message>
        <source>Two axes cannot show every boundary exactly.</source>
        <translation>Due assi non possono mostrare esattamente ogni frontiera.</translation>
    </message>
    <message>
        <source>curvature L</source>
        <translation>curvatura L</translation>
    </message>
    <message>
        <source>The limit 2/η is for plain descent on all the points, with a fixed η.</source>
        <translation>Il limite 2/η vale per la discesa semplice su tutti i punti, con η fisso.</translation>
    </message>
    <message>
        <source>L = {value} at step {step}</source>
        <translation>L = {value} al passo {step}</translation>
    </message>
    <message>
        <source>Undo the last change to the lesson</source>
        <translation>Annulla l&apos;ultima modifica alla lezione</translation>
    </message>
    <message>
        <source>Redo the change to the lesson</source>
        <translation>Ripeti la modifica alla lezione</translation>
    </message>
    <message>
        <source>Undo “{change}”</source>
        <translation>Annulla «{change}»</translation>
    </message>
    <message>
        <source>Undo the detour “{title}”</source>
        <translation>Annulla la digressione «{title}»</translation>
    </message>
    <message>
        <source>Redo “{change}”</source>
        <translation>Ripeti «{change}»</translation>
    </message>
    <message>
        <source>This scene is now a slide of your lesson.</source>
        <translation>Questa scena è ora una diapositiva della tua lezione.</translation>
    </message>
    <message>
        <source>This is a student&apos;s copy. To change it, open the lecturer&apos;s own file.</source>
        <translation>Questa è la copia per gli studenti. Per modificarla, apri il file del docente.</translation>
    </message>
    <message>
        <source>Draw over the cards (D). W wipes them</source>
        <translation>Disegna sui riquadri (D). W li ripulisce</translation>
    </message>
    <message>
        <source>These answers hold no scene. Open their lesson first, and then this file.</source>
        <translation>Queste risposte non contengono scene. Apri prima la loro lezione, e poi questo file.</translation>
    </message>
    <message>
        <source>This lesson has no question and no goal to mark.</source>
        <translation>Questa lezione non ha domande né obiettivi da valutare.</translation>
    </message>
    <message>
        <source>These are answers to another lesson, “{title}”, or to other scenes under that title.</source>
        <translation>Queste sono risposte a un&apos;altra lezione, «{title}», o ad altre scene con quel titolo.</translation>
    </message>
    <message>
        <source>Its lesson was called “{title}”.</source>
        <translation>La sua lezione si chiamava «{title}».</translation>
    </message>
    <message>
        <source>The student&apos;s copy did not have this task.</source>
        <translation>La copia dello studente non aveva questo esercizio.</translation>
    </message>
    <message>
        <source>The scene was left as it was.</source>
        <translation>La scena è rimasta com&apos;era.</translation>
    </message>
    <message>
        <source>changes the picture</source>
        <translation>cambia il disegno</translation>
    </message>
    <message>
        <source>changes the points</source>
        <translation>cambia i punti</translation>
    </message>
    <message>
        <source>goes to another scene</source>
        <translation>passa a un&apos;altra scena</translation>
    </message>
    <message>
        <source>changes the frozen fits</source>
        <translation>cambia gli adattamenti congelati</translation>
    </message>
    <message>
        <source>opens or seals the test set</source>
        <translation>apre o sigilla l&apos;insieme di prova</translation>
    </message>
    <message>
        <source>changes “{name}”</source>
        <translation>cambia «{name}»</translation>
    </message>
    <message>
        <source>plays to step {step}</source>
        <translation>riproduce fino al passo {step}</translation>
    </message>
    <message>
        <source>plays the run</source>
        <translation>riproduce la discesa</translation>
    </message>
    <message>
        <source>jumps to step {step}</source>
        <translation>salta al passo {step}</translation>
    </message>
    <message>
        <source>words only</source>
        <translation>solo testo</translation>
    </message>
    <message>
        <source>Blanked. B brings the picture back.</source>
        <translation>Schermo oscurato. B fa tornare l&apos;immagine.</translation>
    </message>
    <message>
        <source>“{format}” is not a date format. For example, 31/12/2026 23:59 has the format {example}.</source>
        <translation>“{format}” non è un formato di data. Per esempio, 31/12/2026 23:59 ha il formato {example}.</translation>
    </message>
    <message>
        <source>Values that differ only in letter case or spacing were merged ({groups}).</source>
        <translation>I valori che differiscono solo per maiuscole o spazi sono stati uniti ({groups}).</translation>
    </message>
    <message>
        <source>Rows that the workbook hides were read too: {count} (line {lines}).</source>
        <translation>Sono state lette anche le righe nascoste del foglio: {count} (riga {lines}).</translation>
    </message>
    <message>
        <source>Test rows are sealed, so they are neither fitted nor scored: {count}.</source>
        <translation>Righe di prova sigillate, che non entrano né nell&apos;addestramento né nei punteggi: {count}.</translation>
    </message>
    <message>
        <source>“{name}” can be only one of a number, a category and a date.</source>
        <translation>“{name}” può essere di un solo tipo: numero, categoria o data.</translation>
    </message>
    <message>
        <source>No feature is written in the format {format}. The first values are: {values}.</source>
        <translation>Nessuna variabile è scritta nel formato {format}. I primi valori sono: {values}.</translation>
    </message>
    <message>
        <source>Several columns could be dates in the format {format}: {names}.</source>
        <translation>Più colonne potrebbero essere date nel formato {format}: {names}.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonna</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Leggi come</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numero</translation>
    </message>
    <message>
        <source>Category, exactly as typed</source>
        <translation>Categoria, così com&apos;è scritta</translation>
    </message>
    <message>
        <source>Date or time</source>
        <translation>Data o ora</translation>
    </message>
    <message>
        <source>such as {format}</source>
        <translation>per esempio {format}</translation>
    </message>
    <message>
        <source>Date format</source>
        <translation>Formato della data</translation>
    </message>
    <message>
        <source>%Y is a year of four digits and %y one of two. %m is the month&apos;s number, %b its name, and %d the day. %H, %M and %S are hours, minutes and seconds.</source>
        <translation>%Y è l&apos;anno a quattro cifre e %y quello a due. %m è il numero del mese, %b il suo nome e %d il giorno. %H, %M e %S sono ore, minuti e secondi.</translation>
    </message>
    <message>
        <source>loss (log)</source>
        <translation>perdita (log)</translation>
    </message>
    <message>
        <source>error rate</source>
        <translation>tasso di errore</translation>
    </message>
    <message>
        <source>{share} wrong</source>
        <translation>{share} sbagliati</translation>
    </message>
    <message>
        <source>{name} (log scale)</source>
        <translation>{name} (scala log)</translation>
    </message>
    <message>
        <source>Each point is placed by its scores, which use all {count} features.</source>
        <translation>Ogni punto è disposto secondo i suoi punteggi, che usano tutte le variabili ({count}).</translation>
    </message>
    <message>
        <source>Points to the right of the line are classified correctly.</source>
        <translation>I punti a destra della linea sono classificati correttamente.</translation>
    </message>
    <message>
        <source>score: {first} − {second}</source>
        <translation>punteggio: {first} − {second}</translation>
    </message>
    <message>
        <source>score z: the log-odds of {name} = {label}</source>
        <translation>punteggio z: logit di {name} = {label}</translation>
    </message>
    <message>
        <source>score: own class − strongest rival</source>
        <translation>punteggio: classe vera − miglior rivale</translation>
    </message>
    <message>
        <source>score</source>
        <translation>punteggio</translation>
    </message>
    <message>
        <source>Something went wrong inside gradlab ({error}). You can carry on, and the log has details.</source>
        <translation>Qualcosa è andato storto in gradlab ({error}). Puoi continuare; i dettagli sono nel registro.</translation>
    </message>
    <message>
        <source>Slides that ask for a guess keep their answers.</source>
        <translation>Le diapositive che chiedono una stima conservano la risposta.</translation>
    </message>
    <message>
        <source>A student&apos;s copy, to work on in gradlab</source>
        <translation>Una copia per gli studenti, da svolgere in gradlab</translation>
    </message>
    <message>
        <source>It has no notes, answers or solutions, and none of your points that the lesson does not show.</source>
        <translation>Non contiene note, risposte o soluzioni, né punti tuoi che la lezione non mostra.</translation>
    </message>
    <message>
        <source>A student&apos;s handout, as a PDF</source>
        <translation>Una dispensa per gli studenti, in PDF</translation>
    </message>
    <message>
        <source>It has a picture of each click, but no answers or solutions.</source>
        <translation>Contiene un&apos;immagine per ogni clic, senza risposte né soluzioni.</translation>
    </message>
    <message>
        <source>A handout with the answers, as a PDF</source>
        <translation>Una dispensa con le risposte, in PDF</translation>
    </message>
    <message>
        <source>It has a picture of each click, including those that answer a question.</source>
        <translation>Contiene un&apos;immagine per ogni clic, compresi quelli che rispondono a una domanda.</translation>
    </message>
    <message>
        <source>A copy with the answers, to study in gradlab</source>
        <translation>Una copia con le risposte, da studiare in gradlab</translation>
    </message>
    <message>
        <source>It has every click, including answers and solutions, but none of your notes.</source>
        <translation>Contiene tutti i clic, comprese risposte e soluzioni, ma non le tue note.</translation>
    </message>
    <message>
        <source>Choose the folder with the students&apos; answers</source>
        <translation>Scegli la cartella con le risposte degli studenti</translation>
    </message>
    <message>
        <source>Choose your own copy of the lesson</source>
        <translation>Scegli la tua copia della lezione</translation>
    </message>
    <message>
        <source>A student&apos;s copy keeps to the controls that its lecturer chose.</source>
        <translation>La copia per gli studenti offre solo i controlli scelti dal docente.</translation>
    </message>
    <message>
        <source>This scene has no script, because gradlab has no NumPy code for “{name}”.</source>
        <translation>Per questa scena non c’è uno script, perché gradlab non ha codice NumPy per «{name}».</translation>
    </message>
    <message>
        <source>Slide {other} shows the solution of slide {place}, in a student&apos;s copy too.</source>
        <translation>La diapositiva {other} mostra la soluzione della diapositiva {place}, anche nella copia per gli studenti.</translation>
    </message>
    <message>
        <source>sum of {term}</source>
        <translation>somma di {term}</translation>
    </message>
    <message>
        <source>The matrix has no inverse, so many weights solve this. w* is the shortest of them.</source>
        <translation>La matrice non è invertibile, quindi le soluzioni sono molte. w* è quella di norma minima.</translation>
    </message>
    <message>
        <source>Off the script</source>
        <translation>Fuori scaletta</translation>
    </message>
    <message>
        <source>Logistic regression tells two classes apart, so with a third the model is now softmax.</source>
        <translation>La regressione logistica distingue due classi, quindi con una terza il modello ora è softmax.</translation>
    </message>
    <message>
        <source>Kept but not drawn, because no fit to these points is possible: {name}.</source>
        <translation>Non disegnato qui, perché non è possibile un adattamento a questi punti: {name}.</translation>
    </message>
    <message>
        <source>Kept but not drawn, because the loss surface is different: {name}.</source>
        <translation>Non disegnato qui, perché la superficie di perdita è diversa: {name}.</translation>
    </message>
    <message>
        <source>Kept but not drawn, because the loss or the penalty is different: {name}.</source>
        <translation>Non disegnato qui, perché la perdita o la penalità è diversa: {name}.</translation>
    </message>
    <message>
        <source>Kept but not drawn, because J* is not known: {name}.</source>
        <translation>Non disegnato qui, perché J* non è nota: {name}.</translation>
    </message>
    <message>
        <source>from ({weights})</source>
        <translation>da ({weights})</translation>
    </message>
    <message>
        <source>another start</source>
        <translation>altra partenza</translation>
    </message>
    <message>
        <source>leave-one-out</source>
        <translation>leave-one-out</translation>
    </message>
    <message>
        <source>Leave-one-out predicts each point from all the others, as if it were new.</source>
        <translation>Il leave-one-out prevede ogni punto dagli altri.</translation>
    </message>
    <message>
        <source>Drag up or down, or click to type</source>
        <translation>Trascina in su o in giù, o fai clic per scrivere</translation>
    </message>
    <message>
        <source>{name} must be a number, such as {example}.</source>
        <translation>{name} deve essere un numero, per esempio {example}.</translation>
    </message>
    <message>
        <source>Search the cards</source>
        <translation>Cerca fra i riquadri</translation>
    </message>
    <message>
        <source>Search the cards, for example: overfitting, gradient, lambda</source>
        <translation>Cerca fra i riquadri, per esempio: sovradattamento, gradiente, lambda</translation>
    </message>
    <message>
        <source>No card matches. Try fewer or shorter words.</source>
        <translation>Nessun riquadro corrisponde. Prova con meno parole, o più brevi.</translation>
    </message>
    <message>
        <source>Cards that match</source>
        <translation>Riquadri trovati</translation>
    </message>
    <message>
        <source>For the first weeks</source>
        <translation>Per le prime settimane</translation>
    </message>
    <message>
        <source>These points are an example instead.</source>
        <translation>Al loro posto vedi un esempio.</translation>
    </message>
    <message>
        <source>This answer uses another model, not your formula.</source>
        <translation>Questa risposta usa un altro modello, non la tua formula.</translation>
    </message>
    <message>
        <source>This answer uses another model, not your network.</source>
        <translation>Questa risposta usa un altro modello, non la tua rete.</translation>
    </message>
    <message>
        <source>ends at step {step} with J = {loss}</source>
        <translation>finisce al passo {step} con J = {loss}</translation>
    </message>
    <message>
        <source>ends at step {step}</source>
        <translation>finisce al passo {step}</translation>
    </message>
    <message>
        <source>training loss {loss}</source>
        <translation>perdita di addestramento {loss}</translation>
    </message>
    <message>
        <source>through every point: {p} weights for {n} points</source>
        <translation>passa per ogni punto: {p} pesi per {n} punti</translation>
    </message>
    <message>
        <source>through every point</source>
        <translation>passa per ogni punto</translation>
    </message>
    <message>
        <source>loss: training {training}, validation {validation}</source>
        <translation>perdita: addestramento {training}, validazione {validation}</translation>
    </message>
    <message>
        <source>validation loss {loss}</source>
        <translation>perdita di validazione {loss}</translation>
    </message>
    <message>
        <source>The kept set-up stays as it was. Make this change on the right, under “Now”.</source>
        <translation>La configurazione conservata resta com&apos;era. Fai questa modifica a destra, sotto «Adesso».</translation>
    </message>
    <message>
        <source>The kept set-up has points of its own, which stay as they were.</source>
        <translation>La configurazione conservata ha i suoi punti, che restano com&apos;erano.</translation>
    </message>
    <message>
        <source>start at zero</source>
        <translation>partenza da zero</translation>
    </message>
    <message>
        <source>its own points</source>
        <translation>punti propri</translation>
    </message>
    <message>
        <source>the same set-up</source>
        <translation>stessa configurazione</translation>
    </message>
    <message>
        <source>The changes that you made in the detour “{title}” stay there, and are not used here.</source>
        <translation>Le modifiche fatte nella digressione «{title}» restano lì, e qui non vengono usate.</translation>
    </message>
    <message>
        <source>To go back, choose it again in the Questions menu.</source>
        <translation>Per tornarci, sceglila di nuovo nel menu Domande.</translation>
    </message>
    <message>
        <source>To go back, click its tab.</source>
        <translation>Per tornarci, fai clic sulla sua scheda.</translation>
    </message>
    <message>
        <source>To go back, open it again from its card.</source>
        <translation>Per tornarci, riaprila dal suo riquadro.</translation>
    </message>
    <message>
        <source>Your experiment&apos;s comparisons count too. Remove one and try again.</source>
        <translation>Contano anche i confronti del tuo esperimento. Togline uno e riprova.</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Onde</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>onde</translation>
    </message>
    <message>
        <source>1 wave</source>
        <translation>1 onda</translation>
    </message>
    <message>
        <source>{count} waves</source>
        <translation>{count} onde</translation>
    </message>
    <message>
        <source>threshold: {count}</source>
        <translation>soglia: {count}</translation>
    </message>
    <message>
        <source>The threshold is at {waves}: with the intercept, that is {n} weights for {n} points.</source>
        <translation>La soglia è a {waves}: con il termine noto sono {n} pesi per {n} punti.</translation>
    </message>
    <message>
        <source>The lowest validation error is {before} before the threshold, and {after} after it.</source>
        <translation>L&apos;errore di validazione più basso è {before} prima della soglia e {after} dopo.</translation>
    </message>
    <message>
        <source>Wave k is divided by k, so quick waves need large weights, and the fit with the smallest weights prefers slow waves.</source>
        <translation>L&apos;onda k è divisa per k, quindi le onde rapide richiedono pesi grandi, e la curva con i pesi più piccoli preferisce quelle lente.</translation>
    </message>
    <message>
        <source>This scaling undoes the division of wave k by k, so the fit with the smallest weights no longer prefers slow waves.</source>
        <translation>Questa scala annulla la divisione dell&apos;onda k per k, quindi la curva con i pesi più piccoli non preferisce più le onde lente.</translation>
    </message>
    <message>
        <source>The model&apos;s formula</source>
        <translation>La formula del modello</translation>
    </message>
    <message>
        <source>or type a formula</source>
        <translation>o scrivi una formula</translation>
    </message>
    <message>
        <source>Type a formula in x and the weights w0, w1, …, such as w0 sin(w1 x), and press Enter. With several features, write x1, x2, … for them. The formula takes the place of Degree.</source>
        <translation>Scrivi una formula in x e nei pesi w0, w1, …, per esempio w0 sin(w1 x), e premi Invio. Se le variabili sono più d&apos;una, chiamale x1, x2, … La formula prende il posto del grado.</translation>
    </message>
    <message>
        <source>Go back to Degree</source>
        <translation>Torna al grado</translation>
    </message>
    <message>
        <source>Choose a ready formula</source>
        <translation>Scegli una formula già pronta</translation>
    </message>
    <message>
        <source>No formula: use Degree</source>
        <translation>Nessuna formula: usa il grado</translation>
    </message>
    <message>
        <source>The numbers suit your points, because descent needs weights of similar sizes.</source>
        <translation>I numeri sono adattati ai tuoi punti, perché la discesa richiede pesi di grandezza simile.</translation>
    </message>
    <message>
        <source>Last typed: {formula}</source>
        <translation>L&apos;ultima che hai scritto: {formula}</translation>
    </message>
    <message>
        <source>A + marks the bottom of a valley, unless a run covers it.</source>
        <translation>Un + segna il fondo di una valle, se una discesa non lo copre.</translation>
    </message>
    <message>
        <source>Stronger blue means a higher J.</source>
        <translation>Dove il blu è più intenso, J è più alta.</translation>
    </message>
    <message>
        <source>J has no value where the map is blank.</source>
        <translation>Dove la mappa è vuota, J non ha valore.</translation>
    </message>
    <message>
        <source>The axes have different scales, so the path may not cross the contours at right angles.</source>
        <translation>Gli assi hanno scale diverse, quindi il percorso può non tagliare le curve di livello ad angolo retto.</translation>
    </message>
    <message>
        <source>Line through the origin</source>
        <translation>Retta per l&apos;origine</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Esponenziale</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potenza</translation>
    </message>
    <message>
        <source>Sine with a level and a phase</source>
        <translation>Seno con livello medio e fase</translation>
    </message>
    <message>
        <source>Logistic growth</source>
        <translation>Crescita logistica</translation>
    </message>
    <message>
        <source>Interval with a free centre</source>
        <translation>Intervallo con centro libero</translation>
    </message>
    <message>
        <source>Circle with a free centre</source>
        <translation>Cerchio con centro libero</translation>
    </message>
    <message>
        <source>Wavy boundary</source>
        <translation>Frontiera ondulata</translation>
    </message>
    <message>
        <source>What if weights outnumber points (double descent)?</source>
        <translation>E se i pesi sono più dei punti (doppia discesa)?</translation>
    </message>
    <message>
        <source>With more weights than points, many fits can pass through every point, and we take the one with the smallest weights. If that favours smooth curves, the validation error can fall again. This double descent seldom beats the best small model. Drag along the error curve, then try Standard.</source>
        <translation>Con più pesi che punti, molte curve possono passare per tutti i punti, e scegliamo quella con i pesi più piccoli. Se ciò favorisce le curve lisce, l&apos;errore di validazione può tornare a scendere. Questa doppia discesa batte di rado il miglior modello piccolo. Trascina lungo la curva dell&apos;errore, poi prova Standard.</translation>
    </message>
    <message>
        <source>On your points, this is hard to see.</source>
        <translation>Sui tuoi punti è difficile vederlo.</translation>
    </message>
    <message>
        <source>Line search</source>
        <translation>Ricerca lineare</translation>
    </message>
    <message>
        <source>How does momentum help?</source>
        <translation>A che cosa serve il momento?</translation>
    </message>
    <message>
        <source>Each step adds the new gradient to the velocity carried from before, so speed can build up along the valley. Press Play, then change β. The card “Convergence against η” maps every η and β.</source>
        <translation>Ogni passo somma il nuovo gradiente alla velocità accumulata, così la discesa può accelerare lungo la valle. Premi Avvia, poi cambia β. Il riquadro «Convergenza e η» mostra ogni η e β.</translation>
    </message>
    <message>
        <source>Why not find the best η at every step (line search)?</source>
        <translation>Perché non cercare il miglior η a ogni passo (ricerca lineare)?</translation>
    </message>
    <message>
        <source>In a line search each step goes on until J stops falling, and the next turns at a right angle. A lucky start arrives quickly, but others zigzag. Press Play, then drag the start ○.</source>
        <translation>Nella ricerca lineare ogni passo prosegue finché J scende, e il successivo svolta ad angolo retto. Da una partenza fortunata si arriva subito, dalle altre si va a zigzag. Premi Avvia, poi trascina la partenza ○.</translation>
    </message>
    <message>
        <source>On your points, the gain from momentum is hard to see.</source>
        <translation>Sui tuoi punti il vantaggio del momento si vede poco.</translation>
    </message>
    <message>
        <source>On your points, these two starts do not show the difference.</source>
        <translation>Sui tuoi punti queste due partenze non mostrano la differenza.</translation>
    </message>
    <message>
        <source>slope = {value}</source>
        <translation>pendenza = {value}</translation>
    </message>
    <message>
        <source>step = {value}</source>
        <translation>passo = {value}</translation>
    </message>
    <message>
        <source>first step = {value}</source>
        <translation>primo passo = {value}</translation>
    </message>
    <message>
        <source>With these settings, the step is not simply −η × slope.</source>
        <translation>Con queste impostazioni il passo non è semplicemente −η × pendenza.</translation>
    </message>
    <message>
        <source>The next step is −η × slope = −{eta} × {slope} = {step}.</source>
        <translation>Il prossimo passo è −η × pendenza = −{eta} × {slope} = {step}.</translation>
    </message>
    <message>
        <source>y against x</source>
        <translation>y in funzione di x</translation>
    </message>
    <message>
        <source>residual ŷ − y, positive downward</source>
        <translation>residuo ŷ − y, positivo in basso</translation>
    </message>
    <message>
        <source>To three digits, all four have the line {equation} and the RMSE {error}.</source>
        <translation>A tre cifre, tutti e quattro hanno la retta {equation} e RMSE {error}.</translation>
    </message>
    <message>
        <source>Gaussian noise</source>
        <translation>rumore gaussiano</translation>
    </message>
    <message>
        <source>Gaussian noise, at a few of the points</source>
        <translation>rumore gaussiano, in alcuni punti</translation>
    </message>
    <message>
        <source>likelihood</source>
        <translation>verosimiglianza</translation>
    </message>
    <message>
        <source>The model can pass through every point, so no noise is left to give the bells a width. Add a point away from the fit, or choose a simpler model.</source>
        <translation>Il modello può passare per tutti i punti, quindi non resta rumore che dia una larghezza alle campane. Aggiungi un punto lontano dalla curva, o scegli un modello più semplice.</translation>
    </message>
    <message>
        <source>The residuals are not finite numbers, so the bells have no width.</source>
        <translation>I residui non sono numeri finiti, quindi le campane non hanno una larghezza.</translation>
    </message>
    <message>
        <source>points, in order of {name}</source>
        <translation>punti, in ordine di {name}</translation>
    </message>
    <message>
        <source>density pᵢ</source>
        <translation>densità pᵢ</translation>
    </message>
    <message>
        <source>P = product of the pᵢ</source>
        <translation>P = prodotto delle pᵢ</translation>
    </message>
    <message>
        <source>The bells&apos; width σ is {sigma}, the RMSE of the exact solution (dividing by n).</source>
        <translation>La larghezza σ delle campane è {sigma}, l&apos;RMSE della soluzione esatta (dividendo per n).</translation>
    </message>
    <message>
        <source>The bells&apos; width σ is {sigma}, the RMSE of the fit shown (dividing by n).</source>
        <translation>La larghezza σ delle campane è {sigma}, l&apos;RMSE del modello mostrato (dividendo per n).</translation>
    </message>
    <message>
        <source>P is greatest where the squared error is least, but this model minimises another loss.</source>
        <translation>P è massima dove l&apos;errore quadratico è minimo, ma questo modello minimizza un&apos;altra perdita.</translation>
    </message>
    <message>
        <source>J includes a penalty, so the least J need not have the greatest P.</source>
        <translation>J comprende una penalità, quindi dove J è minima P può non essere massima.</translation>
    </message>
    <message>
        <source>log P = constant − nJ/(2σ²), so the least J has the greatest P.</source>
        <translation>log P = costante − nJ/(2σ²), quindi P è massima dove J è minima.</translation>
    </message>
    <message>
        <source>The lower J is, the greater P is.</source>
        <translation>Più J è bassa, più P è alta.</translation>
    </message>
    <message>
        <source>The fit to your points leaves no residuals to look at.</source>
        <translation>Sui tuoi punti il modello non lascia residui da osservare.</translation>
    </message>
    <message>
        <source>Why the squared error?</source>
        <translation>Perché l&apos;errore quadratico?</translation>
    </message>
    <message>
        <source>The bells show Gaussian noise around the fit. The likelihood P is the product of their heights at the points. Drag along the three curves: P is greatest where the mean squared error (MSE) is least.</source>
        <translation>Le campane sono il rumore gaussiano attorno al modello. La verosimiglianza P è il prodotto delle loro altezze nei punti. Trascina lungo le tre curve: P è massima dove l&apos;errore quadratico medio (MSE) è minimo.</translation>
    </message>
    <message>
        <source>What do the residuals show?</source>
        <translation>Che cosa rivelano i residui?</translation>
    </message>
    <message>
        <source>Anscombe&apos;s four sets share one line, but their residuals differ. Set I has no pattern, II misses a curve, III has an outlier, and in IV one point decides the slope. Look for such patterns in the plot of residuals beside them.</source>
        <translation>I quattro insiemi di Anscombe hanno la stessa retta ma residui diversi. Nel primo non c&apos;è regolarità, nel secondo sfugge una curva, il terzo ha un valore anomalo e nel quarto un solo punto decide la pendenza. Cerca forme simili nel grafico dei residui.</translation>
    </message>
    <message>
        <source>The prediction band holds {some} of the {all} validation points.</source>
        <translation>La banda di previsione contiene {some} punti di validazione su {all}.</translation>
    </message>
    <message>
        <source>Exact weights ± standard errors: {weights}.</source>
        <translation>Pesi esatti ± errori standard: {weights}.</translation>
    </message>
    <message>
        <source>The card “Table of weights” has the others.</source>
        <translation>Gli altri sono nel riquadro «Tabella dei pesi».</translation>
    </message>
    <message>
        <source>95% prediction band</source>
        <translation>banda di previsione al 95%</translation>
    </message>
    <message>
        <source>95% confidence band</source>
        <translation>banda di confidenza al 95%</translation>
    </message>
    <message>
        <source>confidence band, centred on the refits to compare widths</source>
        <translation>banda di confidenza, centrata sulle curve per confrontare le larghezze</translation>
    </message>
    <message>
        <source>Their formulas do not allow for one of this model&apos;s settings.</source>
        <translation>Le loro formule non tengono conto di un&apos;impostazione di questo modello.</translation>
    </message>
    <message>
        <source>Their formulas need a model that is linear in its weights.</source>
        <translation>Le loro formule richiedono un modello lineare nei pesi.</translation>
    </message>
    <message>
        <source>Their formulas do not hold under a penalty.</source>
        <translation>Le loro formule non valgono con una penalità.</translation>
    </message>
    <message>
        <source>Their formulas are for least squares and logistic regression.</source>
        <translation>Le loro formule valgono per i minimi quadrati e per la regressione logistica.</translation>
    </message>
    <message>
        <source>They need more training points than weights.</source>
        <translation>Servono più punti di addestramento che pesi.</translation>
    </message>
    <message>
        <source>They need a single exact solution, and none is known here.</source>
        <translation>Serve una soluzione esatta unica, e qui non se ne conosce una.</translation>
    </message>
    <message>
        <source>They belong to the exact solution, which these weights have not reached.</source>
        <translation>Si riferiscono alla soluzione esatta, che questi pesi non hanno raggiunto.</translation>
    </message>
    <message>
        <source>There are no standard errors.</source>
        <translation>Gli errori standard non ci sono.</translation>
    </message>
    <message>
        <source>Standard errors assume the right model, and independent Gaussian noise with a constant σ, estimated as {sigma} (dividing by n − p).</source>
        <translation>Gli errori standard presuppongono il modello giusto e un rumore gaussiano indipendente con σ costante (stima: {sigma}, dividendo per n − p).</translation>
    </message>
    <message>
        <source>The bands assume the right model, and independent Gaussian noise with a constant σ, estimated as {sigma} (dividing by n − p).</source>
        <translation>Le bande presuppongono il modello giusto e un rumore gaussiano indipendente con σ costante (stima: {sigma}, dividendo per n − p).</translation>
    </message>
    <message>
        <source>Standard errors assume the right model, and many independent points.</source>
        <translation>Gli errori standard presuppongono il modello giusto e molti punti indipendenti.</translation>
    </message>
    <message>
        <source>There are no bands.</source>
        <translation>Le bande non ci sono.</translation>
    </message>
    <message>
        <source>Does it matter where descent starts (local minima)?</source>
        <translation>Conta da dove parte la discesa (minimi locali)?</translation>
    </message>
    <message>
        <source>It can, if the model is not linear in its weights. Here ŷ = w₀ sin(w₁x), and J has many valleys. Three starts end in three valleys, each with its own curve. Drag the start ○ to another valley.</source>
        <translation>Può contare, se il modello non è lineare nei pesi. Qui ŷ = w₀ sin(w₁x), e J ha molte valli. Tre partenze finiscono in tre valli, ognuna con la sua curva. Trascina la partenza ○ in un&apos;altra valle.</translation>
    </message>
    <message>
        <source>On your points, these starts do not end in different valleys.</source>
        <translation>Sui tuoi punti, queste partenze non finiscono in valli diverse.</translation>
    </message>
    <message>
        <source>{basis} with cross-validation</source>
        <translation>{basis} con validazione incrociata</translation>
    </message>
    <message>
        <source>The axis runs downward, so points above the fit are drawn above 0.</source>
        <translation>L&apos;asse cresce verso il basso, così i punti sopra la curva sono disegnati sopra lo 0.</translation>
    </message>
    <message>
        <source>before the points changed</source>
        <translation>prima di cambiare i punti</translation>
    </message>
    <message>
        <source>other points</source>
        <translation>altri punti</translation>
    </message>
    <message>
        <source>one point</source>
        <translation>un punto</translation>
    </message>
    <message>
        <source>{count} points</source>
        <translation>{count} punti</translation>
    </message>
    <message>
        <source>no decay</source>
        <translation>senza calo</translation>
    </message>
    <message>
        <source>before: {setting}</source>
        <translation>prima: {setting}</translation>
    </message>
    <message>
        <source>To begin a chapter at this slide, give it a name.</source>
        <translation>Per far iniziare un capitolo da questa diapositiva, dagli un nome.</translation>
    </message>
    <message>
        <source>Chapter name</source>
        <translation>Nome del capitolo</translation>
    </message>
    <message>
        <source>This slide is optional</source>
        <translation>Questa diapositiva è facoltativa</translation>
    </message>
    <message>
        <source>This slide is a recap</source>
        <translation>Questa diapositiva è un riepilogo</translation>
    </message>
    <message>
        <source>Chapter {number}: {title}</source>
        <translation>Capitolo {number}: {title}</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>Riepilogo</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facoltativa</translation>
    </message>
    <message>
        <source>Click on the slider to mark your guess.</source>
        <translation>Fai clic sul cursore per segnare la tua stima.</translation>
    </message>
    <message>
        <source>Mark your guess.</source>
        <translation>Segna la tua stima.</translation>
    </message>
    <message>
        <source>Click again to move your guess.</source>
        <translation>Fai di nuovo clic per spostare la stima.</translation>
    </message>
    <message>
        <source>The limit is {limit}.</source>
        <translation>Il limite è {limit}.</translation>
    </message>
    <message>
        <source>Any η below {limit} is safe.</source>
        <translation>Ogni η minore di {limit} è sicuro.</translation>
    </message>
    <message>
        <source>Your guess is η = {eta}.</source>
        <translation>La tua stima è η = {eta}.</translation>
    </message>
    <message>
        <source>your guess: {value}</source>
        <translation>la tua stima: {value}</translation>
    </message>
    <message>
        <source>Over the whole shaded area, your guess is on average {gap} from the exact solution.</source>
        <translation>Su tutta l&apos;area colorata, la tua stima dista in media {gap} dalla soluzione esatta.</translation>
    </message>
    <message>
        <source>Over the whole shaded area, your guess is on average {gap} from the model.</source>
        <translation>Su tutta l&apos;area colorata, la tua stima dista in media {gap} dal modello.</translation>
    </message>
    <message>
        <source>Of the {all} training points, your line gets {yours} right and the model gets {its}.</source>
        <translation>Su {all} punti di addestramento, la tua retta ne classifica bene {yours} e il modello {its}.</translation>
    </message>
    <message>
        <source>your guess</source>
        <translation>la tua stima</translation>
    </message>
    <message>
        <source>Click where you think w* is.</source>
        <translation>Fai clic dove pensi che si trovi w*.</translation>
    </message>
    <message>
        <source>Drag again to change your guess.</source>
        <translation>Trascina di nuovo per cambiare la stima.</translation>
    </message>
    <message>
        <source>Drag on the plot to draw the boundary that you expect.</source>
        <translation>Trascina sul grafico per disegnare la frontiera che ti aspetti.</translation>
    </message>
    <message>
        <source>Drag on the plot to draw the line that you expect.</source>
        <translation>Trascina sul grafico per disegnare la retta che ti aspetti.</translation>
    </message>
    <message>
        <source>Drag on the plot to draw the curve that you expect.</source>
        <translation>Trascina sul grafico per disegnare la curva che ti aspetti.</translation>
    </message>
    <message>
        <source>J is {guessed} at your guess and {lowest} at w*.</source>
        <translation>J vale {guessed} nel tuo punto e {lowest} in w*.</translation>
    </message>
    <message>
        <source>steps {first} to {last}</source>
        <translation>passi da {first} a {last}</translation>
    </message>
    <message>
        <source>fold {number}</source>
        <translation>parte {number}</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>media</translation>
    </message>
    <message>
        <source>weight × h, from the bias</source>
        <translation>peso × h, dal termine noto</translation>
    </message>
    <message>
        <source>{unit} switches</source>
        <translation>qui scatta {unit}</translation>
    </message>
    <message>
        <source>where the chosen unit&apos;s score is 0</source>
        <translation>dove l&apos;unità scelta ha punteggio 0</translation>
    </message>
    <message>
        <source>mean = {value}</source>
        <translation>media = {value}</translation>
    </message>
    <message>
        <source>weight and input</source>
        <translation>peso e ingresso</translation>
    </message>
    <message>
        <source>the hidden unit&apos;s score</source>
        <translation>punteggio dell&apos;unità nascosta</translation>
    </message>
    <message>
        <source>the hidden unit&apos;s value</source>
        <translation>valore dell&apos;unità nascosta</translation>
    </message>
    <message>
        <source>the last neuron&apos;s score</source>
        <translation>punteggio dell&apos;ultimo neurone</translation>
    </message>
    <message>
        <source>prediction, label and loss</source>
        <translation>previsione, etichetta e perdita</translation>
    </message>
    <message>
        <source>tangent</source>
        <translation>tangente</translation>
    </message>
    <message>
        <source>slope {value}</source>
        <translation>pendenza {value}</translation>
    </message>
    <message>
        <source>secant, nudge {value}</source>
        <translation>secante, spostamento {value}</translation>
    </message>
    <message>
        <source>flat part</source>
        <translation>parte piatta</translation>
    </message>
    <message>
        <source>steep part</source>
        <translation>parte ripida</translation>
    </message>
    <message>
        <source>J rises by {value}</source>
        <translation>J sale di {value}</translation>
    </message>
    <message>
        <source>{input}, scaled</source>
        <translation>{input}, riscalato</translation>
    </message>
    <message>
        <source>This needs a model with two inputs that vary.</source>
        <translation>Serve un modello con due ingressi non costanti.</translation>
    </message>
    <message>
        <source>correlation {value}</source>
        <translation>correlazione {value}</translation>
    </message>
    <message>
        <source>trend line</source>
        <translation>retta di tendenza</translation>
    </message>
    <message>
        <source>residual {residual}, pull {pull}</source>
        <translation>residuo {residual}, forza {pull}</translation>
    </message>
    <message>
        <source>The first step of a GIF cannot come after its last step.</source>
        <translation>Il primo passo di una GIF non può venire dopo l&apos;ultimo.</translation>
    </message>
    <message>
        <source>This GIF would have {frames} frames, and the most is {most}. Choose fewer steps or a higher speed.</source>
        <translation>Questa GIF avrebbe {frames} fotogrammi, e il massimo è {most}. Scegli meno passi o una velocità più alta.</translation>
    </message>
    <message>
        <source>The caption would fill more than half of this picture. Choose a larger size.</source>
        <translation>La didascalia occuperebbe più di metà dell&apos;immagine. Scegli una dimensione più grande.</translation>
    </message>
    <message>
        <source>This page needs JavaScript to show its pictures. Open it in a web browser.</source>
        <translation>Per mostrare le figure questa pagina ha bisogno di JavaScript. Aprila in un browser.</translation>
    </message>
    <message>
        <source>Download this scene as a file that opens in the gradlab app</source>
        <translation>Scarica questa scena come file da aprire con l&apos;applicazione gradlab</translation>
    </message>
    <message>
        <source>Picture (PNG)</source>
        <translation>Immagine (PNG)</translation>
    </message>
    <message>
        <source>Vector picture (PDF)</source>
        <translation>Immagine vettoriale (PDF)</translation>
    </message>
    <message>
        <source>Vector picture (SVG)</source>
        <translation>Immagine vettoriale (SVG)</translation>
    </message>
    <message>
        <source>Animation (GIF)</source>
        <translation>Animazione (GIF)</translation>
    </message>
    <message>
        <source>Web page (HTML)</source>
        <translation>Pagina web (HTML)</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>Diapositiva, 16:9</translation>
    </message>
    <message>
        <source>Slide, 4:3</source>
        <translation>Diapositiva, 4:3</translation>
    </message>
    <message>
        <source>Half a 16:9 slide</source>
        <translation>Mezza diapositiva 16:9</translation>
    </message>
    <message>
        <source>As on screen</source>
        <translation>Come sullo schermo</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Dimensioni</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>The settings and the verdict</source>
        <translation>Impostazioni e verdetto</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Primo passo</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Didascalia</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Put the picture on the clipboard</source>
        <translation>Copia l&apos;immagine negli appunti</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salva…</translation>
    </message>
    <message>
        <source>The lesson&apos;s answer stays hidden, so only a still picture can be exported now.</source>
        <translation>La risposta della lezione resta nascosta, quindi ora si può esportare solo un&apos;immagine fissa.</translation>
    </message>
    <message>
        <source>The preview shows the last frame. The GIF rests there, and then starts again.</source>
        <translation>L&apos;anteprima mostra l&apos;ultimo fotogramma. Lì la GIF fa una pausa, poi ricomincia.</translation>
    </message>
    <message>
        <source>Copy this card as a picture</source>
        <translation>Copia questo riquadro come immagine</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Disegno in corso…</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Cursore</translation>
    </message>
    <message>
        <source>No slider</source>
        <translation>Nessun cursore</translation>
    </message>
    <message>
        <source>A web page&apos;s slider could solve the challenge, so that format is not offered now.</source>
        <translation>Il cursore di una pagina web potrebbe risolvere la sfida, quindi ora quel formato non è disponibile.</translation>
    </message>
    <message>
        <source>The page is one file that works offline. Its readers see your points, and can download the scene unless it is very large.</source>
        <translation>La pagina è un solo file e funziona senza rete. Chi la apre vede i tuoi punti e può scaricare la scena, se non è troppo grande.</translation>
    </message>
    <message>
        <source>{direction} (factor {factor})</source>
        <translation>{direction} (fattore {factor})</translation>
    </message>
    <message>
        <source>many exact solutions</source>
        <translation>molte soluzioni esatte</translation>
    </message>
    <message>
        <source>plane of all possible Xw</source>
        <translation>piano di tutti gli Xw</translation>
    </message>
    <message>
        <source>{error} at the threshold</source>
        <translation>{error} alla soglia</translation>
    </message>
    <message>
        <source>new input {number}</source>
        <translation>nuovo ingresso {number}</translation>
    </message>
    <message>
        <source>Plane of the weights</source>
        <translation>Piano dei pesi</translation>
    </message>
    <message>
        <source>weight × {unit}: {value}</source>
        <translation>peso × {unit}: {value}</translation>
    </message>
    <message>
        <source>A web page for studying</source>
        <translation>Una pagina web per studiare</translation>
    </message>
    <message>
        <source>Each answer appears at a click. It has no notes, and no solutions of challenges.</source>
        <translation>Ogni risposta compare con un clic. Non contiene le note né le soluzioni delle sfide.</translation>
    </message>
    <message>
        <source>A web page as homework</source>
        <translation>Una pagina web come compito</translation>
    </message>
    <message>
        <source>It has none of your notes.</source>
        <translation>Non contiene le tue note.</translation>
    </message>
    <message>
        <source>This lesson has no answers to leave out.</source>
        <translation>Questa lezione non ha risposte da togliere.</translation>
    </message>
    <message>
        <source>Answers and their explanations are left out on {answered} of the {all} slides, and later slides may rely on them.</source>
        <translation>Le diapositive a cui mancano la risposta e la spiegazione sono {answered} su {all}, e quelle successive potrebbero darle per note.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Istruzioni</translation>
    </message>
    <message>
        <source>What readers should try</source>
        <translation>Che cosa deve provare chi legge</translation>
    </message>
    <message>
        <source>The formula of a lone unit</source>
        <translation>La formula di un&apos;unità isolata</translation>
    </message>
    <message>
        <source>How many points lie in each pile</source>
        <translation>Quanti punti ci sono in ogni mucchio</translation>
    </message>
    <message>
        <source>raise {score}</source>
        <translation>alza {score}</translation>
    </message>
    <message>
        <source>lower {score}</source>
        <translation>abbassa {score}</translation>
    </message>
    <message>
        <source>wrong class</source>
        <translation>classe sbagliata</translation>
    </message>
    <message>
        <source>right class</source>
        <translation>classe giusta</translation>
    </message>
    <message>
        <source>Loss of each point</source>
        <translation>Perdita di ogni punto</translation>
    </message>
    <message>
        <source>margin: how sure the model is of the true class</source>
        <translation>margine: quanto il modello è sicuro della classe vera</translation>
    </message>
    <message>
        <source>rings of equal loss</source>
        <translation>anelli di uguale perdita</translation>
    </message>
    <message>
        <source>class {name}: {count} points</source>
        <translation>classe {name}: {count} punti</translation>
    </message>
    <message>
        <source>slope of {name}</source>
        <translation>pendenza di {name}</translation>
    </message>
    <message>
        <source>This fit took no steps, so it has no history. For a descent, add solver=&quot;gd&quot;.</source>
        <translation>Questo adattamento non ha fatto alcun passo, quindi non ha una cronologia. Per una discesa, aggiungi solver=&quot;gd&quot;.</translation>
    </message>
    <message>
        <source>The loss ℓ is what one point costs. One solid curve shows ℓ and the other shows its derivative ℓ′, which is its slope. Any dashed curves show another loss for comparison. Every training point sits on both solid curves, at its residual, or for classes at its score in favour of its true class. A point&apos;s part in the gradient is proportional to ℓ′, so a point where ℓ′ is near 0 hardly moves the fit.</source>
        <translation>La perdita ℓ è il costo di un singolo punto. Una curva continua mostra ℓ e l&apos;altra la sua derivata ℓ′, cioè la sua pendenza. Le eventuali curve tratteggiate mostrano un&apos;altra perdita, per confronto. Ogni punto di addestramento compare su entrambe le curve continue, in corrispondenza del suo residuo o, con le classi, del suo punteggio a favore della classe vera. Il contributo di un punto al gradiente è proporzionale a ℓ′, perciò dove ℓ′ è quasi 0 il punto non sposta quasi il modello.</translation>
    </message>
    <message>
        <source>Each thin curve is the same model fitted to another sample of points. The thick curve is their mean or, where a formula gives it, the mean of endlessly many such fits. The spread of the thin curves is the model&apos;s variance. If the true function is known, its gap from the mean is the model&apos;s bias. Otherwise the samples are drawn from your own points with repeats, which is called the bootstrap. Where the boundaries cannot be drawn, rings mark the points on whose class the fits disagree.</source>
        <translation>Ogni curva sottile è lo stesso modello adattato a un altro campione di punti. La curva spessa è la loro media oppure, quando una formula permette di calcolarla, la media su infiniti campioni. La dispersione delle curve sottili è la varianza del modello. Se la funzione vera è nota, il suo scarto dalla media è la distorsione. Altrimenti i campioni sono estratti dai tuoi punti con ripetizione: è il metodo bootstrap. Quando le frontiere non si possono disegnare, sono cerchiati i punti sulla cui classe i modelli non concordano.</translation>
    </message>
    <message>
        <source>For classes, each bar is the probability that the model gives to a point&apos;s true class. For regression, it is the height at the point of a Gaussian bell of width σ, centred on the prediction. That height is a density, so it can exceed 1. The likelihood P is the product of the n points&apos; bars, and log P is the sum of their logarithms. With classes and few points, P has a bar of its own at the end. The mean cross-entropy is −(log P)/n, and the mean squared error (MSE) is 2σ² times that, plus a constant. So lowering either loss raises the likelihood.</source>
        <translation>Con le classi, ogni barra è la probabilità che il modello dà alla classe vera di un punto. Nella regressione è l&apos;altezza, in quel punto, di una campana gaussiana di larghezza σ centrata sulla previsione. Questa altezza è una densità, quindi può superare 1. La verosimiglianza P è il prodotto delle barre degli n punti, e log P è la somma dei loro logaritmi. Con le classi e pochi punti, anche P ha una sua barra, in fondo. L&apos;entropia incrociata media è −(log P)/n, e l&apos;errore quadratico medio (MSE) è la stessa quantità moltiplicata per 2σ², più una costante. Ridurre l&apos;una o l&apos;altro fa quindi crescere la verosimiglianza.</translation>
    </message>
    <message>
        <source>Legend: {keys}</source>
        <translation>Legenda: {keys}</translation>
    </message>
    <message>
        <source>Labels on the plot: {labels}</source>
        <translation>Etichette sul grafico: {labels}</translation>
    </message>
    <message>
        <source>Horizontal axis: {title}</source>
        <translation>Asse orizzontale: {title}</translation>
    </message>
    <message>
        <source>Vertical axis: {title}</source>
        <translation>Asse verticale: {title}</translation>
    </message>
    <message>
        <source>{symbol} hat</source>
        <translation>{symbol} cappello</translation>
    </message>
    <message>
        <source>{symbol} bar</source>
        <translation>{symbol} segnato</translation>
    </message>
    <message>
        <source>{symbol} tilde</source>
        <translation>{symbol} tilde</translation>
    </message>
    <message>
        <source>{symbol} squared</source>
        <translation>{symbol} al quadrato</translation>
    </message>
    <message>
        <source>{symbol} transpose</source>
        <translation>{symbol} trasposto</translation>
    </message>
    <message>
        <source>{symbol} star</source>
        <translation>{symbol} asterisco</translation>
    </message>
    <message>
        <source>{symbol} prime</source>
        <translation>{symbol} primo</translation>
    </message>
    <message>
        <source>{numerator} over {denominator}</source>
        <translation>{numerator} fratto {denominator}</translation>
    </message>
    <message>
        <source>square root of {number}</source>
        <translation>radice quadrata di {number}</translation>
    </message>
    <message>
        <source>{sum} from {first} to {last} of</source>
        <translation>{sum} da {first} a {last} di</translation>
    </message>
    <message>
        <source>{symbol} sub {index}</source>
        <translation>{symbol} con {index}</translation>
    </message>
    <message>
        <source>{symbol} superscript {index}</source>
        <translation>{symbol} apice {index}</translation>
    </message>
    <message>
        <source>{symbol} to the power {power}</source>
        <translation>{symbol} elevato a {power}</translation>
    </message>
    <message>
        <source>A slider. The up and down arrow keys move it.</source>
        <translation>Un cursore. Si sposta con le frecce su e giù.</translation>
    </message>
    <message>
        <source>Not shown</source>
        <translation>Non visibile</translation>
    </message>
    <message>
        <source>{setting} (η changes too)</source>
        <translation>{setting} (cambia anche η)</translation>
    </message>
    <message>
        <source>Cards…</source>
        <translation>Riquadri…</translation>
    </message>
    <message>
        <source>Export the cards</source>
        <translation>Esporta i riquadri</translation>
    </message>
    <message>
        <source>Descent as a GIF…</source>
        <translation>Discesa come GIF…</translation>
    </message>
    <message>
        <source>Web page…</source>
        <translation>Pagina web…</translation>
    </message>
    <message>
        <source>Points as CSV…</source>
        <translation>Punti come CSV…</translation>
    </message>
    <message>
        <source>Run as CSV…</source>
        <translation>Discesa come CSV…</translation>
    </message>
    <message>
        <source>NumPy script…</source>
        <translation>Script NumPy…</translation>
    </message>
    <message>
        <source>Scene to hand on…</source>
        <translation>Scena da condividere…</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Schede</translation>
    </message>
    <message>
        <source>While presenting</source>
        <translation>Durante la presentazione</translation>
    </message>
    <message>
        <source>Show or hide all controls and cards</source>
        <translation>Mostra o nascondi tutti i controlli e i riquadri</translation>
    </message>
    <message>
        <source>To share only what is shown, use File → Export → Scene to hand on.</source>
        <translation>Per condividere solo ciò che si vede, usa File → Esporta → Scena da condividere.</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Attivazione</translation>
    </message>
</context>
</TS>
