worksheet-label = { $rules }, del 1 al { $last }
worksheet-label-with-class = { $rules }, del 1 al { $last } ({ $class })
worksheet-title = ¿Quién gana? { $worksheet }
worksheet-task = Imagina que te toca jugar desde cada número. Márcalo con { game-win-letter } si puedes asegurar la victoria y con { game-lose-letter } si no. Empieza por el 1 y ve subiendo.
worksheet-too-long-to-send = Puedes mostrar el resultado de esta ficha, pero no enviarlo. En un enlace caben como máximo { $max } números.
worksheet-link-class-too-long = El dato «class» del enlace tiene más de { $max } caracteres, así que se omitió.

worksheet-your-name = Tu nombre
worksheet-start = Empezar
worksheet-cover-advice = Para marcar los números, escribe tu nombre y pulsa «{ worksheet-start }».
worksheet-name-missing = Primero escribe tu nombre.
worksheet-name-too-long = Un nombre puede tener como máximo { $max } caracteres.
worksheet-go-on-as = Seguir como { $name }
worksheet-namesake-title = ¿Ya estuviste aquí?
worksheet-namesake-question = En este dispositivo ya hay una hoja de { $name }. ¿Es la tuya?
worksheet-namesake-another = No, también me llamo { $name }
worksheet-nameless-sheet =
    { $count ->
        [one] Una hoja sin nombre ({ $count } marca)
       *[other] Una hoja sin nombre ({ $count } marcas)
    }
worksheet-nameless-title = ¿De quién es esta hoja?
worksheet-nameless-advice = Si es tuya, escribe tu nombre para que tu profe sepa de quién es el trabajo.
worksheet-go-on = Seguir
worksheet-other-worksheets = Otras fichas en este dispositivo:
worksheet-other-worksheet =
    { $count ->
        [one] { $worksheet }: { $count } hoja
       *[other] { $worksheet }: { $count } hojas
    }

worksheet-owner = Hoja de { $name }
worksheet-not-owner = ¿No eres { $name }?
worksheet-fix-spelling = Corregir el nombre
worksheet-fix-spelling-advice = ¿Esta hoja es de otra persona? Pulsa «Cancelar» y luego «{ worksheet-not-owner }».
worksheet-name = Nombre
worksheet-save-name = Guardar

worksheet-moves = Desde el { $n } puedes dejar { $leaves }.
worksheet-no-move = Desde el { $n } no hay jugadas.
worksheet-mark = Marcar { $letter }
worksheet-erase = Borrar
worksheet-check = Revisar
worksheet-how-to-mark = Elige un número y márcalo con los botones o con las teclas { game-win-letter } y { game-lose-letter }. Con una jugada llegas a los de <dashed>borde discontinuo</dashed>.
worksheet-nothing-marked = Aún no hay marcas. Elige un número y pulsa «Marcar { game-win-letter }» o «Marcar { game-lose-letter }».
worksheet-clear = Vaciar
worksheet-clear-question = ¿Vaciar esta hoja?
worksheet-clear-consequence = Se borrarán todas las marcas. Se conservan el nombre y la puntuación del primer intento. Si las marcas son de otra persona, cancela y pulsa «{ worksheet-not-owner }».
worksheet-clear-yes = Vaciar la hoja

worksheet-cell-blank = en blanco
worksheet-cell-marked = marcado con { $letter }
worksheet-cell-checked =
    { $isRight ->
        [yes] marcado con { $letter }, bien
       *[no] marcado con { $letter }, mal
    }

worksheet-score-unchecked =
    { $marked ->
        [one] { $marked } casilla marcada, { $blank } en blanco.
       *[other] { $marked } casillas marcadas, { $blank } en blanco.
    }
worksheet-score-checked = { $right } bien, { $wrong } mal, { $blank } en blanco.
worksheet-score-partly-checked = { $right } bien, { $wrong } mal, { $unchecked } sin revisar, { $blank } en blanco.
worksheet-score-all-right =
    { $right ->
        [one] { $right } casilla, y está bien. ¡Buen trabajo!
       *[other] Las { $right } están bien. ¡Buen trabajo!
    }

worksheet-try = Probar el { $n } en el tablero
worksheet-undo = Deshacer

worksheet-think = Para pensar
worksheet-an-example = Un ejemplo.
worksheet-example-mark = Por eso lleva una { $letter }.
worksheet-example-method = Haz lo mismo con cada número que tenga jugadas. ¿Puedes dejar un número marcado con { game-lose-letter }? Entonces escribe { game-win-letter }. Si no, escribe { game-lose-letter }.
worksheet-pattern-question = Mira qué números marcaste con { game-lose-letter } hasta el { $last }. ¿Qué patrón siguen? ¿Hay números que lo rompan?
worksheet-guess-question = Imagina que te toca jugar desde el { $n }. Usa el patrón para predecir si puedes ganar. Si puedes, ¿qué jugada probarías?

worksheet-winning-moves = El { $n } gana: resta { $subtract } y deja { $leaves }; en cada caso, el rival pierde.
worksheet-no-losers = Ningún número hasta el { $last } pierde.
worksheet-no-pattern =
    { $count ->
        [one] Los números con { game-lose-letter } no siguen un patrón sencillo, así que sirve cualquier descripción correcta. El único perdedor es el { $losers }.
       *[other] Los números con { game-lose-letter } no siguen un patrón sencillo, así que sirve cualquier descripción correcta. Los perdedores son { $losers }.
    }
worksheet-no-pattern-many = Los números con { game-lose-letter } no siguen un patrón sencillo, así que sirve cualquier descripción correcta. La cuadrícula muestra los { $count }.
worksheet-exact-pattern =
    { $pattern ->
        [wild] Los números con { game-lose-letter } son los dobles de los primos y los impares que no son primos ni triples de un primo. Ninguno rompe el patrón.
       *[odd] Los números con { game-lose-letter } son los impares. Ninguno rompe el patrón.
    }
worksheet-rough-pattern =
    { $pattern ->
        [wild] Los números con { game-lose-letter } son, en general, los dobles de los primos y los impares que no son primos ni triples de un primo.
       *[odd] Los números con { game-lose-letter } son, en general, los impares.
    }
worksheet-some-break = El patrón se rompe en { $numbers }, donde va una { $letter }.
worksheet-both-break = El patrón se rompe en { $losers }, donde va una { game-lose-letter }, y en { $winners }, donde va una { game-win-letter }.

worksheet-finished = ¿Terminaste?
worksheet-hand-in = Entregar
worksheet-hand-in-note = Tu hoja se revisa y se guarda. Puedes volver a abrirla con tu nombre.
worksheet-first-try = Primer intento
worksheet-now = Ahora
worksheet-score = { $right } de { $last }
worksheet-saw-key = vio las soluciones
worksheet-result-advice = Muéstrale esto a tu profe, o cópialo y envíaselo.
worksheet-copy-result = Copiar mi resultado
worksheet-result-qr-code = Código QR
worksheet-result-message = { $name }: { $worksheet }. Primer intento: { $first } de { $last }; ahora: { $now } de { $last }.
worksheet-result-saw-key = Vio las soluciones.

worksheet-for-teacher = Opciones para docentes
worksheet-class = Clase
worksheet-class-note = El nombre (por ejemplo, 6A) va en el enlace de los alumnos y sirve para separar los resultados por clase.
worksheet-class-too-long = El nombre de una clase puede tener como máximo { $max } caracteres.
worksheet-rules-and-range = Reglas y rango
worksheet-no-number-has-move = Con estas reglas, ningún número hasta el { $last } tiene jugadas.
worksheet-most-sent = Los alumnos pueden enviarte sus resultados si la ficha tiene como máximo { $max } números.
worksheet-copy-pupils-link = Copiar enlace para alumnos
worksheet-pupils-qr-code = Código QR para alumnos
worksheet-most-printed = La hoja y las soluciones impresas solo incluyen los números del 1 al { $max }.
worksheet-print-sheet = Imprimir la hoja
worksheet-print-key = Imprimir las soluciones
worksheet-print-key-question = ¿Imprimir todas las respuestas?
worksheet-print-key-consequence = Las soluciones incluyen la { game-win-letter } o la { game-lose-letter } de cada número y las respuestas a las preguntas.
worksheet-print-key-yes = Imprimir las respuestas
worksheet-reveal = Revelar
worksheet-reveal-question = ¿Revelar todas las respuestas?
worksheet-reveal-consequence = La cuadrícula mostrará las soluciones: la { game-win-letter } o la { game-lose-letter } de cada número. Se ocultan cuando un alumno abre una hoja.
worksheet-reveal-yes = Mostrar las respuestas
worksheet-hide-answers = Ocultar las respuestas
worksheet-collect-results = Recoger los resultados

worksheet-key-title = Soluciones. ¿Quién gana? { $worksheet }
worksheet-paper-name = Nombre:
worksheet-paper-rules = Reglas.
worksheet-paper-task = Ejercicio.
worksheet-paper-example = Ejemplo.
