### Brazilian Portuguese. An AI model made this translation. The reader is "você".
### The plural category "one" includes 0 here, so every singular is the exact case [1].
###
### Divisor Game = Jogo dos Divisores; win, lose = ganhar, perder (G, P); move = jogada; game = partida (one played), jogo
### subtract = subtrair; take = tirar; leave = deixar; goes exactly into = é divisor de; board = tabuleiro (never "quadro", the blackboard)
### pile = pilha; counter = peça; row = fileira; token = ficha; worth = valor, valer; halve = dividir ao meio
### pair = dupla (never "par", which is "even"); no partner = sem dupla; losers = números perdedores
### Classic = Clássico; No ones = Sem tirar 1; The wild one = Selvagem; remoteness = distância
### Coach = Tutor; hint = dica; slip, mistake = erro; Review = Análise; puzzle = desafio; ladder = escada
### worksheet = atividade; sheet = folha; mark = marcação; key = gabarito; cell = casa; grid = grade
### check = conferir; hand in = entregar; first try = primeira tentativa; score = pontuação; class = turma
### lesson = aula; fold = reduzir (never "dobrar", which is "double"); memo = memo; call = chamada; a try (in the chart) = teste
### proof = demonstração ("prova", also an exam, only on short labels); go second = jogar em segundo
### device = aparelho; press = apertar; range = intervalo

game-win-letter = G
game-lose-letter = P

game-rules-classic = Clássico
game-rules-misere = Misère
game-rules-no-ones = Sem tirar 1
game-rules-wild = Selvagem
game-rules-from =
    { $misere ->
        [yes] Misère, tirar { $min } ou mais
       *[no] Tirar { $min } ou mais
    }

game-how-to-move = Cada um, na sua vez, subtrai um divisor do número que restou, mas nunca o número todo.
game-subtract-at-least = Subtraia pelo menos { $min }.
game-ending =
    { $misere ->
        [yes] Quem fica sem jogada ganha.
       *[no] Quem fica sem jogada perde.
    }
game-changed-smallest-divisor = Tire pelo menos { $min }
game-changed-ending = Quem fica sem jogada ganha!

game-not-a-divisor = { $subtract } não é divisor de { $n }.
game-whole-pile = Não é permitido tirar o { $n } todo.
game-below-smallest-divisor = { $subtract } é menor que o mínimo permitido nestas regras.
game-unsolved = Este jogo é tão grande que não se sabe quem ganha com estas regras. Escolha um único número até { $max }, ou pilhas cujo produto não passe disso.
game-no-first-move =
    { $count ->
        [1] Não há jogada a partir de { $piles }: ele não tem divisor que possa ser subtraído.
       *[other] Não há jogada a partir de { $piles }: nenhuma pilha tem divisor que possa ser subtraído.
    }

game-typed-field =
    { $field ->
        [pile] Pilha { $pile }
        [divisor] Divisor
        [min] Menor divisor
        [position] Posição
        [cell] Posição nesta tabela
        [last] Última posição
        [columns] Número de colunas
       *[start] Número inicial
    }
game-number-too-long = { game-typed-field }: o número é longo demais. O máximo é { $max }.
game-number-empty = { game-typed-field }: o campo está vazio. Digite um número inteiro.
game-number-not-a-number = { game-typed-field }: precisa ser um número, e “{ $typed }” não é.
game-number-not-whole = { game-typed-field }: precisa ser um número inteiro, e “{ $typed }” não é.
game-number-unclear = { game-typed-field }: “{ $typed }” não está claro. Escreva só os algarismos, ou agrupe todos de três em três.
game-number-too-small = { game-typed-field }: precisa ser pelo menos 1, e não “{ $typed }”.
game-number-too-large = { game-typed-field }: o máximo é { $max }, e “{ $typed }” é maior.

game-field-empty =
    { $source ->
        [element] O campo “{ $key }” do elemento está vazio ou cortado, por isso foi ignorado.
       *[link] O campo “{ $key }” do link está vazio ou cortado, por isso foi ignorado.
    }
game-field-not-a-number =
    { $source ->
        [element] O campo “{ $key }” do elemento precisa ser um número inteiro de 1 a { $max }, por isso “{ $text }” foi ignorado.
       *[link] O campo “{ $key }” do link precisa ser um número inteiro de 1 a { $max }, por isso “{ $text }” foi ignorado.
    }
game-field-not-a-choice =
    { $source ->
        [element] O campo “{ $key }” do elemento precisa ser { $choices }, por isso “{ $text }” foi ignorado.
       *[link] O campo “{ $key }” do link precisa ser { $choices }, por isso “{ $text }” foi ignorado.
    }
game-field-not-piles =
    { $source ->
        [element] O campo “{ $key }” do elemento aceita até { $piles } pilhas, cada uma com um número inteiro de 1 a { $max }, por isso “{ $text }” foi ignorado.
       *[link] O campo “{ $key }” do link aceita até { $piles } pilhas, cada uma com um número inteiro de 1 a { $max }, por isso “{ $text }” foi ignorado.
    }
game-cannot-start =
    { $source ->
        [element] A partida do elemento não pode começar.
       *[link] A partida do link não pode começar.
    }
game-other-start = Em vez disso, aqui está uma partida que começa em { $piles }.
game-other-start-and-rules = Em vez disso, aqui está uma partida clássica que começa em { $piles }.
game-too-many-moves =
    { $source ->
        [element] O elemento guarda no máximo { $max } jogadas.
       *[link] O link guarda no máximo { $max } jogadas.
    }
game-move-unreadable =
    { $piles ->
        [1]
            { $source ->
                [element] A jogada { $move } do elemento precisa ser um divisor, e não “{ $text }”.
               *[link] A jogada { $move } do link precisa ser um divisor, e não “{ $text }”.
            }
       *[other]
            { $source ->
                [element] A jogada { $move } do elemento precisa ter uma pilha de 1 a { $piles } e um divisor, como em 2:5, e não “{ $text }”.
               *[link] A jogada { $move } do link precisa ter uma pilha de 1 a { $piles } e um divisor, como em 2:5, e não “{ $text }”.
            }
    }
game-move-illegal =
    { $source ->
        [element] A jogada { $move } do elemento é inválida:
       *[link] A jogada { $move } do link é inválida:
    }
game-shown-after =
    { $count ->
        [1] O tabuleiro mostra a partida depois de { $count } jogada.
       *[other] O tabuleiro mostra a partida depois de { $count } jogadas.
    }
