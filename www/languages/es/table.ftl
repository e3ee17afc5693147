table-title = Tabla de quién gana
table-title-one-pile = Un solo montón
table-title-worth = Cuánto vale un montón

table-view-wins = Gana o pierde
table-view-remoteness = Distancia
table-view-grundy = Grundy
table-view-meaning =
    { $view ->
       *[wins] { game-win-letter }: quien debe jugar puede asegurar la victoria. { game-lose-letter }:{"\u00A0"}no puede.
        [remoteness] La distancia cuenta las jugadas de ambos hasta el final, suponiendo que quien gana acorta la partida y quien pierde la alarga. En una casilla sombreada y en negrita, gana quien debe jugar.
        [grundy] Para hallar el valor de un montón (su valor de Grundy), anota cuánto vale cada número que puede dejar. Elige el primero de 0, 1, 2… que no esté en tu lista. Un montón por sí solo pierde únicamente si vale 0.
    }

table-cell =
    { $ring ->
        [current] { $n }, { $content }, posición actual
        [reachable] { $n }, { $content }, a una jugada
       *[none] { $n }, { $content }
    }
table-cell-outcome =
    { $wins ->
        [yes] gana
       *[no] pierde
    }
table-cell-remoteness =
    { $wins ->
        [yes] gana, distancia { $remoteness }
       *[no] pierde, distancia { $remoteness }
    }
table-cell-grundy = valor de Grundy { $grundy }

table-choose-a-cell = Elige una casilla para ver por qué.
table-no-move =
    { $wins ->
        [yes] El { $n } gana: no tiene jugadas, y ese es el objetivo en misère.
       *[no] El { $n } pierde: no tiene jugadas.
    }
table-winning-move = El { $n } gana: resta { $subtract } y deja { $leaves }, que pierde.
table-every-move-loses =
    { $count ->
        [1] El { $n } pierde: su única jugada deja { $leaves }, que gana.
        [2] El { $n } pierde: sus jugadas dejan { $leaves }, y ambos ganan.
       *[other] El { $n } pierde: sus jugadas dejan { $leaves }, y todos ganan.
    }
table-worth =
    { $count ->
        [0] El { $n } vale { $worth }, su valor de Grundy: no tiene jugadas.
        [one] El { $n } vale { $worth }, su valor de Grundy: puede dejar { $leaves }, que vale { $worths }, y el menor valor que falta es { $worth }.
       *[other] El { $n } vale { $worth }, su valor de Grundy: puede dejar { $leaves }, que valen { $worths }, y el menor valor que falta es { $worth }.
    }
table-more-numbers = { $count } más
table-perfect-play-lasts =
    { $moves ->
        [one] La partida perfecta dura { $moves } jugada entre los dos.
       *[other] La partida perfecta dura { $moves } jugadas entre los dos.
    }
table-prime = El { $n } es primo.
table-factors = { $n } = { $product }.

table-play-from-here = Jugar desde aquí
table-look-at = Ver el { $n }
table-key-current = ahora
table-key-reachable = a una jugada
table-misere-piles = Esta tabla no puede decirte quién gana con varios montones en misère. El Tutor, sí.
table-game-beyond =
    { $count ->
        [1] La partida está en el { $piles }, fuera de esta tabla, que acaba en el { $last }.
       *[other] La partida está en { $piles }, fuera de esta tabla, que acaba en el { $last }.
    }
table-go-to = Ir al
table-go = Ir
table-ends-before = Esta tabla acaba en el { $last }. Para llegar al { $n }, quien hizo la página debe aumentar su «to».

table-last-position = Última posición
table-columns = Columnas
table-automatic = automático
table-range-note = Una pantalla estrecha puede mostrar menos columnas. Solo se imprimen las primeras { $max } casillas.
table-apply = Aplicar
