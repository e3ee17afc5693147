results-title = Resultados
results-one-title = Resultado individual
results-link-damaged = O link deste resultado foi cortado ou alterado no caminho, por isso não é possível calcular a pontuação.
results-link-partly-damaged = Este link foi cortado ou alterado no caminho, por isso faltam alguns resultados.

results-paste-advice = Cole qualquer texto que tenha os links dos alunos: uma conversa, uma coluna de planilha, os e-mails deles.
results-paste = Colar resultados
results-no-pasting-needed = Não é preciso colar as folhas entregues neste aparelho.
results-none-found = Nenhum resultado foi encontrado. Cole as mensagens dos alunos com os links inteiros.
results-added =
    { $count ->
        [1] { $count } resultado adicionado.
       *[other] { $count } resultados adicionados.
    }
results-updated =
    { $count ->
        [1] { $count } atualizado com uma versão mais recente.
       *[other] { $count } atualizados com versões mais recentes.
    }
results-skipped =
    { $count ->
        [1] { $count } resultado repetido foi ignorado.
       *[other] { $count } resultados repetidos foram ignorados.
    }
results-in-several-lists = Eles pertencem a { $count } listas, uma para cada atividade e turma.
results-paste-too-long = Nada foi adicionado: só é possível colar até { $max } caracteres por vez.
results-device-full = Nada foi adicionado: este aparelho guarda no máximo { $max } resultados.
results-quoted = “{ $text }”
results-clash =
    { $count ->
        [1] O resultado de { $names } é diferente do que está na lista, e a página não sabe qual é o mais recente. Fica o da lista. Peça uma nova entrega.
       *[other] Os resultados de { $names } são diferentes dos que estão na lista, e a página não sabe quais são os mais recentes. Ficam os da lista. Peça novas entregas.
    }
results-damaged =
    { $count ->
        [1] Parte do texto foi cortada ou alterada no caminho, por isso não foi possível calcular a pontuação de { $count } link.
       *[other] Parte do texto foi cortada ou alterada no caminho, por isso não foi possível calcular a pontuação de { $count } links.
    }
results-look-for = Procure por { $quotes }.
results-ask-again = Peça a esses alunos que enviem os resultados de novo.

results-shared-device = Os alunos usam este aparelho. Os resultados da turma são para o professor.
results-show = Mostrar os resultados da turma
results-on-device =
    { $lists ->
        [1]
            { $count ->
                [1] Este aparelho tem { $count } resultado.
               *[other] Este aparelho tem { $count } resultados.
            }
       *[other] Este aparelho tem { $count } resultados, em { $lists } listas.
    }
results-qr-code = QR code destes resultados
results-copy = Copiar estes resultados
results-offered = Este link tem { $count } resultados
results-offered-names = { $worksheet }: { $names }
results-add-all = Adicionar todos
results-see-class = Ver os resultados da turma

results-worksheet = Atividade
results-list-title =
    { $count ->
        [1] { $worksheet }: { $count } aluno
       *[other] { $worksheet }: { $count } alunos
    }
results-table = Resultados da turma
results-first-try-note = A pontuação da primeira tentativa conta as respostas do aluno antes de serem conferidas.
results-most-missed =
    { $how ->
        [blank] Mais deixados em branco na primeira tentativa
       *[wrong] Com mais erros na primeira tentativa
    }
results-none-missed =
    { $how ->
        [blank] Nenhum número ficou em branco na primeira tentativa.
       *[wrong] Nenhum número teve erro na primeira tentativa.
    }
results-pupils =
    { $count ->
        [1] { $count } aluno
       *[other] { $count } alunos
    }
results-download = Baixar CSV
results-download-advice = Aperte “{ results-copy }” e cole em “{ results-title }”, em outra aba.
results-erase = Apagar estes resultados
results-erase-question = Apagar estes resultados?
results-erase-consequence = Isso apaga deste aparelho a lista “{ $worksheet }” e todas as folhas de aluno dessa lista, entregues ou não. Não é possível desfazer.
results-erase-yes = Sim, apagar

results-unfinished =
    { $count ->
        [1] { $count } folha começada, mas não entregue:
       *[other] { $count } folhas começadas, mas não entregues:
    }
results-changed-sheet = { $name } (alterou depois de entregar)
results-nameless-sheet = Folha sem nome
results-unfinished-title = Ainda não entregue
results-nameless-advice = Quem fez esta folha pode pôr o nome na primeira página da atividade e depois entregar.
results-remove-sheet = Remover esta folha
results-remove-sheet-question = Remover esta folha?
results-remove-sheet-consequence = Isso apaga deste aparelho a folha e o resultado dela, se houver. Não é possível desfazer.

results-add = Adicionar à turma
results-listed =
    { $comparison ->
        [older] A lista da turma tem um resultado mais recente desta pessoa.
        [differs] A lista da turma tem outro resultado desta pessoa.
       *[same] ✓ Na lista da turma
    }
results-grid-note = Uma casa vermelha está errada agora ou estava errada na primeira tentativa. A letra riscada é a da primeira tentativa.
results-grid-note-key = Um “?” riscado indica que a casa ainda estava em branco quando o aluno viu o gabarito.
results-remove = Remover da turma
results-remove-question = Remover este resultado?
results-remove-consequence = Isso tira o resultado da lista da turma. Se a folha do aluno estiver neste aparelho, ela também será apagada.
results-remove-yes = Sim, remover

results-cell-changed =
    { $isRight ->
        [yes] marcado com { $letter }, certo, no início { $first }
       *[no] marcado com { $letter }, errado, no início { $first }
    }
results-cell-added =
    { $isRight ->
        [yes] marcado com { $letter }, certo, no início em branco
       *[no] marcado com { $letter }, errado, no início em branco
    }
results-cell-erased = em branco, no início { $first }
