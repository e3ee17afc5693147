puzzles-ladder-name = Reto { $number }
puzzles-daily-name = Reto del { $date }
puzzles-place = Reto { $number } · { $chapter }
puzzles-goal-fast =
    { $moves ->
        [one] Gana en { $moves } jugada
       *[other] Gana en { $moves } jugadas
    }
puzzles-goal-only = La única jugada
puzzles-goal-side = ¿Empezar o no?
puzzles-todays-puzzle = Reto de hoy

puzzles-go-first = Empezar yo
puzzles-go-second = Ceder el turno
puzzles-take-it-back = Deshacer
puzzles-next = Siguiente reto

puzzles-restart = Reiniciar
puzzles-hint = Pista
puzzles-skip = Saltar
puzzles-idea = La idea
puzzles-idea-spoken = { puzzles-idea } de este reto
puzzles-copy-result = Copiar resultado
puzzles-share-result = Compartir
puzzles-hint-costs-star = Si pides una pista, no ganas la estrella.
puzzles-why-no-star = La estrella solo se gana al primer intento, sin pistas ni errores.
puzzles-shared-result =
    { $star ->
        [yes] { $game }, { $puzzle } ({ $goal }): resuelto sin pistas ni errores ★ { $link }
       *[no] { $game }, { $puzzle } ({ $goal }): resuelto. { $link }
    }

puzzles-who-starts = ¿Quién debe empezar?
puzzles-right-choice = Buena elección.
puzzles-right-to-start = Correcto. Te toca.
puzzles-choice-loses = Esa elección pierde.
puzzles-your-turn = Te toca.
puzzles-moves-left =
    { $moves ->
        [one] Te queda { $moves } jugada.
       *[other] Te quedan { $moves } jugadas.
    }
puzzles-good-move = Buena jugada.
puzzles-move-loses = Esa jugada pierde.
puzzles-too-slow = Demasiadas jugadas.
puzzles-solved =
    { $star ->
        [yes] ¡Resuelto, con estrella!
       *[no] ¡Resuelto!
    }

puzzles-task =
    { $task ->
        [fast] Solo cuentan tus jugadas, no las de la máquina.
        [only] Solo una jugada inicial sirve. Búscala y gana.
       *[side] Elige si empiezas o cedes el turno, y gana.
    }
puzzles-method-fails =
    { $method ->
        [halving] Nadie puede quitar 1: partir por la mitad no da el valor. Mira «{ puzzles-idea }».
       *[worths] Los valores y las monedas no sirven si gana quien no puede jugar.
    }

puzzles-hint-find-unpaired-token = Las monedas muestran cuánto vale cada montón. ¿Hay alguna sin pareja? Entonces empieza tú. Si no, cede el turno.
puzzles-hint-find-reachable-target =
    { $piles ->
        [1] ¿Puedes dejar { $targets } con tu primera jugada? Entonces empieza tú. Si no, cede el turno.
       *[other] ¿Tu primera jugada puede dejar los montones en { $targets }? Entonces empieza tú. Si no, cede el turno.
    }
puzzles-two-piles = ({ $first },{ "\u00A0" }{ $second })
puzzles-three-piles = ({ $first },{ "\u00A0" }{ $second },{ "\u00A0" }{ $third })
puzzles-hint-go-first = Empieza tú: hay una jugada que gana.
puzzles-hint-go-second = Cede el turno. Pulsa «{ puzzles-idea }» para ver cómo contestar a cada jugada.

puzzles-hint-pair-tokens = Las monedas muestran cuánto vale cada montón. Deja todas con pareja, o no dejes ninguna moneda.
puzzles-hint-leave-any =
    { $piles ->
        [1] Intenta dejar { $targets }. Quien deba jugar desde ahí pierde.
       *[other] Intenta dejar los montones en { $targets }. Quien deba jugar desde ahí pierde.
    }
puzzles-hint-targets-lose =
    { $piles ->
        [1] Pierde quien deba jugar desde { $targets }.
       *[other] Pierde quien deba jugar desde los montones { $targets }.
    }
puzzles-hint-reachable-targets =
    { $reachable ->
        [1] Solo un caso está a una jugada. Búscalo.
       *[other] Solo { $reachable } casos están a una jugada. Busca uno.
    }
puzzles-hint-some-are-slow = Pero hay victorias demasiado lentas.

puzzles-hint-make-worth = Haz que el montón { $pile } valga { $worth }. Pulsa «{ puzzles-idea }» para ver cuánto vale cada número.
puzzles-hint-two-moves =
    { $piles ->
        [1] Resta { $first } o resta { $second }.
       *[other] En el montón { $secondPile }, resta { $first } o resta { $second }.
    }
puzzles-hint-moves-in-two-piles = Resta { $first } del montón { $firstPile } o resta { $second } del montón { $secondPile }.
puzzles-hint-trap = Una de las dos es una trampa: la máquina puede dejar { $reply }, y pierdes.
puzzles-hint-trap-no-move = Una de las dos es una trampa: la máquina ya no puede jugar, así que gana.
puzzles-hint-too-slow =
    { $total ->
        [one] Una es demasiado lenta: la máquina puede dejar { $reply }, y necesitas { $total } jugada en total, no { $goal }.
       *[other] Una es demasiado lenta: la máquina puede dejar { $reply }, y necesitas { $total } jugadas en total, no { $goal }.
    }

puzzles-hint-answer =
    { $piles ->
        [1] Resta { $subtract } y deja { $loser }.
       *[other] Resta { $subtract } del montón { $pile } y deja { $loser }.
    }
puzzles-hint-see-answers = Pulsa «{ puzzles-idea }» para ver qué hacer ante cada respuesta.

puzzles-wrong-side =
    { $wentSecond ->
        [yes] La máquina empezaría con una jugada que gana.
       *[no] Empieces como empieces, la máquina tiene una respuesta que gana.
    }
puzzles-losing-move = La máquina te dejaría con { $reply } y acabaría ganando.
puzzles-losing-last-move = La máquina no puede jugar. Con estas reglas, eso significa que gana ella.
puzzles-slow-move =
    { $total ->
        [one] Aún puedes ganar, pero en { $total } jugada, no en { $goal }.
       *[other] Aún puedes ganar, pero en { $total } jugadas, no en { $goal }.
    }

puzzles-left-no-move = Tu primera jugada dejó a la máquina con { $loser }, sin poder jugar.
puzzles-left-losing-number =
    { $wentSecond ->
        [yes]
            { $trait ->
                [odd] Al ceder el turno, dejaste a la máquina con { $loser }, que es impar.
                [twicePrime] Al ceder el turno, dejaste a la máquina con { $loser }, el doble de un primo.
                [wildOdd] Al ceder el turno, dejaste a la máquina con { $loser }, un impar que no es primo ni triple de un primo.
               *[other] Al ceder el turno, dejaste a la máquina con { $loser }, un número perdedor.
            }
       *[no]
            { $trait ->
                [odd] Tu primera jugada dejó a la máquina con { $loser }, que es impar.
                [twicePrime] Tu primera jugada dejó a la máquina con { $loser }, el doble de un primo.
                [wildOdd] Tu primera jugada dejó a la máquina con { $loser }, un impar que no es primo ni triple de un primo.
               *[other] Tu primera jugada dejó a la máquina con { $loser }, un número perdedor.
            }
    }
puzzles-left-losing-piles =
    { $wentSecond ->
        [yes] Al ceder el turno, dejaste a la máquina con { $loser }, una posición perdedora.
       *[no] Tu primera jugada dejó a la máquina con { $loser }, una posición perdedora.
    }
puzzles-left-equal-worths =
    { $wentSecond ->
        [yes] Al ceder el turno, dejaste a la máquina con { $loser }, que valen { $worth } cada uno.
       *[no] Tu primera jugada dejó a la máquina con { $loser }, que valen { $worth } cada uno.
    }
puzzles-left-worths =
    { $wentSecond ->
        [yes] Al ceder el turno, dejaste a la máquina con { $loser }, que valen { $worths }.
       *[no] Tu primera jugada dejó a la máquina con { $loser }, que valen { $worths }.
    }
puzzles-pair-tokens-again = Todas las monedas tienen pareja. Cualquier respuesta deja alguna sola, y siempre puedes volver a emparejarlas.
puzzles-make-worthless-again = Cualquier respuesta sube el valor de un montón, y siempre puedes devolverlo a 0.
puzzles-answer = Si la máquina deja { $reply }, tú dejas { $answer }.
puzzles-answer-no-move = Si la máquina deja { $reply }, no puedes jugar, y ganas.
puzzles-see-all-answers =
    { $count ->
        [one] Pulsa «{ puzzles-idea }» para ver { $count } respuesta.
       *[other] Pulsa «{ puzzles-idea }» para ver las { $count } respuestas.
    }

puzzles-you-took =
    { $count ->
        [1] Con { $piles }, quitaste { $subtract }.
       *[other] Con { $piles }, quitaste { $subtract } del montón { $pile }.
    }
puzzles-best-reply =
    { $movesNeeded ->
        [one] La mejor respuesta deja { $reply }, y necesitas { $movesNeeded } jugada más.
       *[other] La mejor respuesta deja { $reply }, y necesitas { $movesNeeded } jugadas más.
    }
puzzles-that-ends-the-game = Así termina la partida.
puzzles-slower-move =
    { $count ->
        [1]
            { $movesNeeded ->
                [one] En cambio, si quitas { $subtract }, la máquina puede dejar { $reply }, y necesitas { $movesNeeded } jugada más.
               *[other] En cambio, si quitas { $subtract }, la máquina puede dejar { $reply }, y necesitas { $movesNeeded } jugadas más.
            }
       *[other]
            { $movesNeeded ->
                [one] En cambio, si quitas { $subtract } del montón { $pile }, la máquina puede dejar { $reply }, y necesitas { $movesNeeded } jugada más.
               *[other] En cambio, si quitas { $subtract } del montón { $pile }, la máquina puede dejar { $reply }, y necesitas { $movesNeeded } jugadas más.
            }
    }

puzzles-race-advice = No conocemos una regla simple para ganar lo antes posible. Primero busca las jugadas que ganan. Luego mira qué puede hacer la máquina después de cada una.
puzzles-why-leaving-wins = Por qué ganas si dejas { $loser }
puzzles-learn-it = Apréndelo en «{ $chapter }»

puzzles-chapter-divisors = Divisores
puzzles-chapter-divisors-opening = Reparte las piedras en filas iguales y quita una fila. Gana quien deja solo 1 piedra.
puzzles-chapter-divisors-discovery = Un número primo, como 3, 5 o 7, solo se reparte en filas de 1. Por eso, a un primo solo le puedes quitar 1.
puzzles-chapter-who-wins = ¿Quién gana?
puzzles-chapter-who-wins-opening = Desde algunos números, quien empieza pierde ante un rival que juega bien. ¿Es este uno de ellos?
puzzles-chapter-fast = Ganar rápido
puzzles-chapter-fast-opening = Desde un número par puedes ganar quitando siempre 1. Pero eso puede ser lento. Busca un camino más rápido.
puzzles-chapter-fast-discovery = La jugada ganadora que más quita no siempre es la más rápida. Mira también qué puede hacer después la máquina.
puzzles-chapter-no-ones = { game-rules-no-ones }
puzzles-chapter-no-ones-opening = Una regla nueva: nadie puede quitar 1. ¿Qué números se quedan ahora sin jugadas?
puzzles-chapter-misere = { game-rules-misere }
puzzles-chapter-misere-opening = Ya puedes volver a quitar 1. Pero ahora gana quien no puede jugar. Esta regla se llama misère.
puzzles-chapter-piles = Varios montones
puzzles-chapter-piles-opening = Quita de cualquier montón. Si se puede quitar 1, su valor es cuántas veces se puede partir por la mitad. ¿Valen lo mismo?
puzzles-chapter-piles-discovery = El valor de un montón es el número de veces que se puede partir por la mitad, pero solo si se puede quitar 1.
puzzles-chapter-wild = { game-rules-wild }
puzzles-chapter-wild-opening = Nadie puede quitar 1, y gana quien no puede jugar. Con un solo montón, nunca dejes un primo: no tiene jugadas.
puzzles-chapter-summit = La cima
puzzles-chapter-summit-opening = ¡Tres montones! Reparte el valor de cada uno en monedas: si vale 3, tiene una de 2 y una de 1. ¿Tienen todas pareja?
puzzles-chapter-summit-discovery = Hay una idea que sirve en todos los retos: busca una jugada tras la cual tu rival pierda, haga lo que haga.

puzzles-one-a-day = Uno al día
puzzles-last-week = Últimos 7 días
puzzles-today = Hoy
puzzles-days-in-a-row =
    { $days ->
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }
puzzles-new-every-day = Cada día hay un reto nuevo.
puzzles-ladder = La escalera
puzzles-ladder-tally =
    { $solved ->
        [one] { $solved } resuelto de { $total }
       *[other] { $solved } resueltos de { $total }
    }
puzzles-solved-tile =
    { $star ->
        [yes] { $puzzle }, resuelto sin pistas ni errores
       *[no] { $puzzle }, resuelto
    }
puzzles-legend = ✓ significa resuelto. ★ significa resuelto sin pistas ni errores.
puzzles-star-kept = Conservas la estrella que ya tenías.

puzzles-your-progress = Tu progreso
puzzles-how-to-move-progress = Tu progreso se guarda en este navegador. Para llevarlo a otro dispositivo, pulsa «{ puzzles-copy-progress }» y envíate el enlace. En el otro dispositivo, abre el enlace o pégalo en este recuadro.
puzzles-copy-progress = Copiar mi progreso
puzzles-paste-link = Pega un enlace de progreso
puzzles-add-question = ¿Añadir este progreso?
puzzles-add-yes = Añadirlo
puzzles-nothing-to-add = Nada que añadir
puzzles-item-puzzles =
    { $puzzles ->
        [one] { $puzzles } reto resuelto de la escalera
       *[other] { $puzzles } retos resueltos de la escalera
    }
puzzles-item-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
puzzles-item-stars =
    { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }
puzzles-link-holds = Este enlace contiene { $items }.
puzzles-link-holds-nothing = Este enlace no contiene ningún reto resuelto.
puzzles-link-adds = Añadirá { $items } sin quitar nada.
puzzles-link-adds-nothing = Ya tienes todo eso aquí.
puzzles-added = Añadiste { $items }.
puzzles-link-problem =
    { $problem ->
        [notALink] Eso no es un enlace de progreso. Pulsa «{ puzzles-copy-progress }» en el otro dispositivo y pega aquí el enlace.
        [tooLong] Este enlace de progreso es demasiado largo, así que no añade nada. En un enlace caben { $max } caracteres.
       *[damaged] Un enlace de progreso llegó cortado o alterado, así que no añade nada. Vuelve a copiarlo entero.
    }

puzzles-clear = Borrar el progreso
puzzles-clear-question = ¿Borrar tu progreso?
puzzles-clear-consequence = Se borrarán tus retos resueltos, tus estrellas, tu racha y cualquier reto que hayas empezado. No se puede deshacer.
puzzles-clear-yes = Sí, borrarlo

puzzles-link-not-a-puzzle = El dato «{ $key }» del enlace debe ser un número entero de 1 a { $max } o una fecha como 2026-12-25, así que se omitió «{ $text }».
