lesson-parts = Partes
lesson-problem-name = Problema
lesson-tree-name = Árbol
lesson-recursion-name = Recursión
lesson-memo-name = Memo
lesson-table-name = Tabla
lesson-proof-name = Prueba
lesson-problem-title = El problema
lesson-tree-title = El árbol del juego
lesson-recursion-title = Recursión simple
lesson-memo-title = Memoización
lesson-table-title = La tabla
lesson-proof-title = La demostración
lesson-page-title = Lección: { $title }
lesson-next = Siguiente: { $title }
lesson-classic-only = Esta lección trata del juego clásico.

lesson-start-from = Empezar desde
lesson-not-known = aún no se sabe
lesson-table-so-far = La tabla hasta ahora

lesson-step = Paso
lesson-step-value = { $step } de { $total }
lesson-step-of = Paso { $step } de { $total }
lesson-back = Atrás
lesson-play = Animar
lesson-pause = Pausar
lesson-forward = Avanzar

lesson-problem-players = Alice y Bob juegan con un montón de n piedras. Empieza Alice.
lesson-problem-question = Si los dos juegan a la perfección, ¿gana Alice?
lesson-problem-plan = Primero hallaremos la respuesta por el camino lento y luego buscaremos otros más rápidos. Puedes saltarte todo el código y seguir los dibujos. En programación, este problema se conoce como LeetCode 1025.
lesson-open-leetcode = Abrir el problema en LeetCode
lesson-divisor-heading = ¿Qué es un divisor?
lesson-divisor-meaning = Un número es divisor de otro si lo divide de forma exacta. Coloca las piedras en filas iguales. Si no sobra ninguna, el número de piedras de una fila es un divisor. En cada jugada se quita una fila.
lesson-row-size = Piedras por fila
lesson-rows-picture =
    { $rows ->
        [one] { $pile } piedras forman { $rows } fila de { $size }
       *[other] { $pile } piedras forman { $rows } filas de { $size }
    }
lesson-rows-divisor = { $pile } piedras forman { $rows } filas de { $size }, así que { $size } es un divisor. Al quitar una fila, quedan { $leaves }.
lesson-rows-whole-pile = { $pile } piedras forman 1 fila de { $pile }. Es un divisor, pero nadie puede quitar todo el montón.
lesson-rows-not-a-divisor =
    { $rows ->
        [one]
            { $spare ->
                [one] { $pile } piedras forman { $rows } fila de { $size } y sobra { $spare }, así que { $size } no es un divisor.
               *[other] { $pile } piedras forman { $rows } fila de { $size } y sobran { $spare }, así que { $size } no es un divisor.
            }
       *[other]
            { $spare ->
                [one] { $pile } piedras forman { $rows } filas de { $size } y sobra { $spare }, así que { $size } no es un divisor.
               *[other] { $pile } piedras forman { $rows } filas de { $size } y sobran { $spare }, así que { $size } no es un divisor.
            }
    }
lesson-moves-from-pile = Así que de { $pile } puedes quitar { $moves }. Desde 1 no hay ninguna jugada.

lesson-exact-heading = El enunciado exacto del problema
lesson-exact-input-term = Entrada
lesson-exact-input = Un número entero <code>n</code>, mayor o igual que 1. En LeetCode es como máximo 1000.
lesson-exact-move-term = Una jugada
lesson-exact-move = Sustituir <code>n</code> por <code>n - x</code>, donde <code>x</code> es cualquier número entero que cumpla estas dos condiciones:
lesson-exact-end-term = El final
lesson-exact-end = Empieza Alice y luego se juega por turnos. Pierde quien no tiene ninguna jugada.
lesson-exact-output-term = Salida
lesson-exact-output = Devolver <code>true</code> si Alice puede ganar haga lo que haga Bob, y <code>false</code> si no puede. Por ejemplo:

lesson-tree-intro = Vamos a probar todas las partidas. Cada número es una posición: el tamaño del montón. Pulsa un número para ver sus jugadas. Baja hasta el 1 y mira cómo van subiendo las marcas { game-win-letter } y { game-lose-letter }.
lesson-tree-caption = Alice juega en los círculos y Bob, en los cuadrados. { game-win-letter } significa que quien juega puede ganar si elige bien. { game-lose-letter } significa que pierde ante un rival que juega bien. Una línea gruesa es una jugada ganadora.
lesson-open-all = Abrir todo
lesson-close-all = Cerrar todo
lesson-tree-rule = ¿Puedes dejar un número marcado con { game-lose-letter }? Entonces tu número lleva una { game-win-letter }. Si no, una { game-lose-letter }.
lesson-tree-picture = El árbol del juego desde { $n }
lesson-tree-top = { $n }, juega Alice, { $outcome }
lesson-tree-node =
    { $who ->
       *[alice] { $n }, tras quitar { $subtract }, juega Alice, { $outcome }
        [bob] { $n }, tras quitar { $subtract }, juega Bob, { $outcome }
    }

lesson-node-no-move =
    { $who ->
       *[alice] Alice no tiene jugadas en el { $n } y pierde.
        [bob] Bob no tiene jugadas en el { $n } y pierde.
    }
lesson-node-closed =
    { $who ->
       *[alice] En el { $n } le toca a Alice. Ábrelo para ver las jugadas.
        [bob] En el { $n } le toca a Bob. Ábrelo para ver las jugadas.
    }
lesson-node-winning-move =
    { $who ->
       *[alice] Alice gana en el { $n }: le deja a Bob el { $leaves }, que pierde.
        [bob] Bob gana en el { $n }: le deja a Alice el { $leaves }, que pierde.
    }
lesson-node-every-move-loses =
    { $who ->
       *[alice] Alice pierde en el { $n }: haga lo que haga, gana Bob.
        [bob] Bob pierde en el { $n }: haga lo que haga, gana Alice.
    }
lesson-node-undecided =
    { $who ->
       *[alice] Desde el { $n }, Alice puede dejar { $leaves }. Abre más para saber quién gana.
        [bob] Desde el { $n }, Bob puede dejar { $leaves }. Abre más para saber quién gana.
    }
lesson-top-outcome =
    { $wins ->
        [yes] Arriba, Alice gana desde el { $n }.
       *[no] Arriba, Alice pierde desde el { $n }.
    }

lesson-four-heading = ¿Por qué el 4 lleva una { game-win-letter }, si Alice puede perder desde el 4?
lesson-four-answer = { game-win-letter } significa que quien juega <em>puede</em> ganar si elige bien. Basta con una jugada buena, porque es Alice quien elige.
lesson-four-opening =
    { $wins ->
        [yes] La jugada bien pensada: restar { $subtract }
       *[no] La jugada descuidada: restar { $subtract }
    }
lesson-four-move =
    { $who ->
       *[alice] Alice deja { $leaves }.
        [bob] Bob deja { $leaves }.
    }
lesson-four-end =
    { $who ->
       *[alice] Alice no puede jugar, así que <b>gana Bob</b>.
        [bob] Bob no puede jugar, así que <b>gana Alice</b>.
    }

lesson-recursion-intro = Para saber si un número gana, hazte la misma pregunta con cada número que puedas dejar, hasta encontrar uno que pierda. Esto se llama recursión. Cada pregunta es una llamada.
lesson-recursion-caption = { game-win-letter } significa que gana y { game-lose-letter }, que pierde. Un círculo discontinuo señala una posición que se está resolviendo otra vez.
lesson-recursion-question = ¿Para qué calcular dos veces la misma respuesta?
lesson-calls-picture = Un árbol de { $calls } llamadas desde { $n }, de las que { $repeats } son repetidas

lesson-call-number = Llamada { $number } de { $total }.
lesson-call-move = Desde { $from }, prueba a dejar { $n }.
lesson-call-question = ¿Gana el { $n }?
lesson-call-repeat = ¡Ya lo resolvimos antes!
lesson-call-winning-move = Dejar { $leaves } hace perder al rival, así que el { $n } gana.
lesson-call-every-move-loses = Con toda jugada gana el rival, así que el { $n } pierde.
lesson-call-no-move = No hay jugadas, así que el { $n } pierde.
lesson-call-returns =
    { $wins ->
        [yes] La { game-win-letter } sube al { $from }.
       *[no] La { game-lose-letter } sube al { $from }.
    }
lesson-call-last =
    { $wins ->
        [yes] Empieza Alice, así que gana ella.
       *[no] Empieza Alice, así que gana Bob.
    }

lesson-memo-intro = Una posición tiene la misma respuesta, llegues como llegues. Así que anota cada respuesta la primera vez y después consúltala. A estas notas las llamamos memo.
lesson-memo-caption = Un círculo discontinuo es una llamada repetida. En el árbol plegado, una línea discontinua es una respuesta que se consulta en el memo.
lesson-fold = Plegar el árbol
lesson-without-memo = Sin memo, { $calls } llamadas resuelven solo { $positions } posiciones distintas. Pliega el árbol para unir las repetidas.
lesson-with-memo =
    { $answers ->
        [one] Con memo, { $calls } llamadas: { $positions } posiciones resueltas una sola vez y { $answers } respuesta consultada.
       *[other] Con memo, { $calls } llamadas: { $positions } posiciones resueltas una sola vez y { $answers } respuestas consultadas.
    }
lesson-folded-picture = Una sola cadena de posiciones, desde { $n } hasta 1
lesson-memo-question = Cada respuesta solo necesita las de números más pequeños. ¿Por qué no empezar por el 1?

lesson-table-intro = El montón disminuye con cada jugada. Por eso, si vamos subiendo desde el 1, todas las respuestas que necesitamos ya están en la tabla. Esto se llama programación dinámica.
lesson-table-size = Llenar hasta el
lesson-table-question = Llena la tabla hasta el final. ¿Ves algún patrón?

lesson-fill-start = Empieza por el 1. No tiene jugadas, así que pierde.
lesson-fill-position = Ahora i = { $n }. ¿Puedes dejar un número marcado con { game-lose-letter }?
lesson-fill-not-a-divisor = x = { $x } no es divisor de { $n }, así que no es una jugada.
lesson-fill-look =
    { $wins ->
        [yes] x = { $x } es divisor de { $n } y deja { $leaves }, que lleva una { game-win-letter }. Sigue buscando.
       *[no] x = { $x } es divisor de { $n } y deja { $leaves }, que lleva una { game-lose-letter }. Desde ahí, el rival pierde.
    }
lesson-fill-write =
    { $wins ->
        [yes] Así que el { $n } gana. Escribe { game-win-letter } y no pruebes más jugadas.
       *[no] Ninguna jugada deja una { game-lose-letter }, así que el { $n } pierde. Escribe { game-lose-letter }.
    }
lesson-fill-answer =
    { $wins ->
        [yes] La tabla está llena: quien juega desde el { $n } gana.
       *[no] La tabla está llena: quien juega desde el { $n } pierde.
    }

lesson-method-heading = La descripción exacta del método
lesson-method-state-term = Estado
lesson-method-state = <code>wins[i]</code> es <code>true</code> si quien debe jugar desde <code>i</code> puede asegurar la victoria. Los dos jugadores tienen las mismas jugadas, así que el estado no necesita decir a quién le toca.
lesson-method-base-term = Caso base
lesson-method-base = Desde 1 no hay jugadas, así que quien debe jugar pierde:
lesson-method-recurrence-term = Recurrencia
lesson-method-recurrence = Una posición gana si alguna jugada deja una posición que pierde. Por tanto, <code>wins[i]</code> es <code>true</code> si y solo si al menos un número entero <code>x</code> cumple estas tres condiciones:
lesson-method-answer-term = Respuesta
lesson-method-answer = Llena la tabla desde 2 hasta <code>n</code>. Empieza Alice, así que la respuesta es <code>wins[n]</code>.

lesson-programming-language = Lenguaje
lesson-copy-code = Copiar código
lesson-too-slow = Este código es correcto, pero demasiado lento para LeetCode, donde n llega a 1000.
lesson-submit = Enviar este código en LeetCode

lesson-chart-heading = ¿Cuánto trabajo cuesta?
lesson-chart-size = Intentos cuando n es
lesson-chart = Intentos de cada método
lesson-one-line = Una línea
lesson-cost-exponential = tiempo exponencial, espacio O(n)
lesson-cost-quadratic = tiempo O(n²), espacio O(n)
lesson-cost-constant = tiempo O(1), espacio O(1)
lesson-chart-note = Un intento es comprobar una vez si un número es divisor de otro. Las barras usan una escala logarítmica: una barra el doble de larga representa un número con el doble de cifras, más o menos.

lesson-proof-intro = Fíjate en qué posiciones ganan. Una tabla solo puede comprobar algunos números. ¿Sabes explicar por qué el patrón tiene que seguir para siempre?
lesson-show-proof = Ver la demostración
lesson-hide-proof = Ocultar la demostración
lesson-odd-rows-claim = Un montón impar solo se reparte en filas de longitud impar.
lesson-odd-rows-picture = 9 piedras en filas de 4: cuatro parejas y sobra una piedra
lesson-odd-rows-reason = Si agrupas un montón impar en parejas, una piedra se queda sola. Las filas de longitud par están hechas de parejas, así que esa piedra no cabe en ellas. El reparto solo puede ser exacto con filas de longitud impar.
lesson-from-odd-claim = Desde un montón impar, toda jugada deja un montón par.
lesson-from-odd-picture = 9 piedras en filas de 3. Se quita una fila y quedan tres parejas
lesson-from-odd-reason = Una fila de longitud impar tiene algunas parejas y la piedra que está sola. Si quitas esa fila, solo quedan parejas: impar menos impar da par.
lesson-from-even-claim = Desde un montón par, siempre puedes dejar un montón impar.
lesson-from-even-picture = 6 piedras en parejas. Se quita una y su pareja se queda sola
lesson-from-even-reason = El 1 es divisor de todos los números. Si quitas una piedra, su pareja se queda sola.
lesson-proof-heading = En conclusión.
lesson-proof-even = Si Alice tiene un montón par, quita 1 y le deja a Bob uno impar. Haga lo que haga Bob, ella vuelve a recibir un montón par y repite la jugada. El montón va bajando hasta que alguien se queda sin jugadas en el 1. Solo Bob recibe montones impares, así que es Bob quien se queda sin jugadas.
lesson-proof-odd = Si Alice empieza con un montón impar, tiene que dejarle a Bob uno par (con 1, ni siquiera puede jugar). Entonces Bob usa el mismo truco contra ella.
lesson-proof-answer = Alice gana si n es par y pierde si n es impar.
lesson-proof-induction = En matemáticas, esto se llama inducción. La regla se cumple para 1. Supón que se cumple para todos los números menores que n. Si n es par, hay una jugada que deja un impar, así que n gana. Si n es impar, toda jugada deja un par, así que n pierde. Por tanto, la regla también se cumple para n.
lesson-proof-one-line = La respuesta ocupa una sola línea de código, por grande que sea n. Esa línea solo sirve para el juego clásico, pero la tabla sirve con cualquier regla.
lesson-code-and-chart = El código y el gráfico

lesson-further-heading = Para saber más
lesson-codeforces = El mismo juego, pero nadie puede restar 1. Aquí n puede llegar a mil millones, así que necesitas un patrón. La mayoría de los números conservan su { game-win-letter } o su { game-lose-letter }. ¿Puedes encontrar los que cambian?
lesson-codeforces-table = Ver la tabla «Sin el uno»
lesson-euler = Hay tres montones, y en cada jugada se quita de uno de ellos. ¿Cuántas posiciones iniciales ganan? Ya no basta con { game-win-letter } y { game-lose-letter }. Por separado, { $piles } llevan una { game-win-letter }. Sin embargo, si te toca, ganas con montones de { $winner }, y pierdes con montones de { $loser }. Necesitas saber cuánto vale cada montón: su valor de Grundy.
lesson-euler-table = Ver la tabla de valores de Grundy
