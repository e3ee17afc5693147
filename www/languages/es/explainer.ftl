explainer-first-token = Una moneda de { $size }
explainer-later-token = una de { $size }
explainer-tokens-unpaired =
    { $count ->
        [one]
            { $who ->
                [computer] { $tokens } no tiene pareja: la máquina puede ganar. Deja todas con pareja.
                [alice] { $tokens } no tiene pareja: Alice puede ganar. Deja todas con pareja.
                [bob] { $tokens } no tiene pareja: Bob puede ganar. Deja todas con pareja.
               *[you] { $tokens } no tiene pareja: puedes ganar. Deja todas con pareja.
            }
       *[other]
            { $who ->
                [computer] { $tokens } no tienen pareja: la máquina puede ganar. Deja todas con pareja.
                [alice] { $tokens } no tienen pareja: Alice puede ganar. Deja todas con pareja.
                [bob] { $tokens } no tienen pareja: Bob puede ganar. Deja todas con pareja.
               *[you] { $tokens } no tienen pareja: puedes ganar. Deja todas con pareja.
            }
    }
explainer-tokens-all-paired =
    { $who ->
        [computer] No sobra ninguna moneda: la máquina no puede asegurar la victoria.
        [alice] No sobra ninguna moneda: Alice no puede asegurar la victoria.
        [bob] No sobra ninguna moneda: Bob no puede asegurar la victoria.
       *[you] No sobra ninguna moneda: no puedes asegurar la victoria.
    }
explainer-worth-nothing = vale 0
explainer-spoken-worth =
    { $worth ->
        [0] Vale 0: ninguna moneda
       *[other] Vale { $worth }: { $tokens }
    }
explainer-spoken-token =
    { $isPaired ->
        [yes] una moneda de { $size } con pareja
       *[no] una moneda de { $size } sin pareja
    }

explainer-what-losing-means = Decimos que un número pierde si quien debe jugar desde él no puede vencer a un rival que juega bien.
explainer-rule-parity = Los números impares pierden y los pares ganan. Si dejas un impar, te devuelven un par.
explainer-rule-odd-or-power = Los impares pierden. También { $first }, { $second }, { $third }, { $fourth }, etc. (sigue multiplicando por { $factor }). Todos los demás números ganan.
explainer-rule-misere = Con un solo montón, { $winners } ganan, pero { $loser } pierde. A partir de { $parityFrom }, los impares pierden y los pares ganan.
explainer-rule-twice-a-prime = Hasta { $largest }, el doble de un primo pierde, salvo { $winners }. Un impar pierde, salvo que sea 1, un primo o el triple de un primo. También pierden { $losers }. Todos los demás números ganan.

explainer-worth-halving = El valor de un montón es el número de veces que se puede partir por la mitad. Por ejemplo, la mitad de 12 es 6 y la de 6 es 3, así que 12 vale 2. Esto solo funciona si se puede quitar 1.
explainer-worth-list-opening = Nadie puede quitar 1, así que el valor de un montón no se halla partiéndolo por la mitad. Estos son los valores hasta { $largest }. Los montones impares valen 0, y también los de { $piles }.
explainer-worth-of-piles = Un montón de { $piles } vale { $worth }.
explainer-worth-definition = Nadie puede quitar 1, así que el valor de un montón no se halla partiéndolo por la mitad. Un montón sin jugadas vale 0. Para cualquier otro, anota los valores de los montones que puede dejar. Su valor es el primero de 0, 1, 2, etc., que no esté en tu lista.
explainer-rule-equal-worth = Si dejas dos montones del mismo valor, puedes ganar.
explainer-rule-paired-tokens = Reparte el valor de cada montón en monedas de 1, 2, 4, 8, etc., sin repetir ninguna. Por ejemplo, un montón que vale 3 tiene una de 2 y una de 1. Dos monedas iguales forman una pareja. Si dejas todas las monedas con pareja, puedes ganar.
explainer-grundy = En matemáticas, el valor de un montón se llama valor de Grundy, y emparejar las monedas es hacer la suma nim. La tabla de la pantalla «Jugar» puede mostrar de dónde sale el valor de cada montón.

explainer-no-tokens-in-misere = Los valores y las monedas solo sirven si pierde quien no puede jugar, así que no los uses aquí. Las reglas para un solo montón tampoco sirven.
explainer-no-rule =
    { $misere ->
        [yes] No conocemos una regla simple para este juego, así que empieza por el final: quien no tiene jugadas gana.
       *[no] No conocemos una regla simple para este juego, así que empieza por el final: quien no tiene jugadas pierde.
    }
explainer-work-upwards = Luego ve subiendo a números mayores. ¿Tienes alguna jugada que haga perder a tu rival? Entonces ganas. Si tienes jugadas, pero ninguna es así, pierdes.
