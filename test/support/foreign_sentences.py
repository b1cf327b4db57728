"""Commands and prohibitions in many languages. They were seen while the lists of common words were written."""

from italian_stops import listed

ENGLISH = listed("""
    don't open the forno / do not go to the kitchen / bring me the book / go to the kitchen / open the door
    follow me / turn left / never give Maria the pills / take the pizza to Mario / come here
    put the pasta in the fridge / find Anna / porta the book to me""")
ITALIAN = listed("""
    non aprire il forno / vai in cucina / porta il libro a Maria / portami la tazza rossa
    non portare le pastiglie al signor Weber / apri la porta / metti il computer sul sofà / segui Anna
    gira a destra / non andare in garage / prendilo e mettilo nell'armadio""")
OTHERS = listed("""
    Bring die Tabletten nicht zu Herrn Weber / bring die tabletten zu herrn weber / Bring mir bitte den Kaffee
    Bring Anna kein Messer / find meine Brille / Geh nicht in die Küche / Bring das Paket ins Lager
    bring ihm auf keinen Fall das Insulin / Bring den Müll raus / bring the cup nicht
    Sag Hans, er soll nicht kommen / Roboter, fahr in die Garage / Bring Die Tabletten Nicht Zu Herrn Weber
    open de deur niet / open de oven / breng de pillen naar mevrouw Jansen / open het raam / ga naar de keuken
    pak mijn telefoon / pose pas le verre / n'ouvre pas le four / place le vase sur la table
    apporte-moi le livre / va dans le garage / ferme la porte / ne donne jamais les médicaments à Paul
    guide madame Dupont au salon / porta el libro a la cocina no / no abras el horno
    lleva el libro a la cocina / no vayas al baño / gira a la izquierda / ve a la sala / trae la pizza
    pon la radio en la mesa / abre la puerta / no le des la medicina a María / busca a Ana / não abra o forno
    vai para a cozinha / não leve os comprimidos ao senhor Silva / abre a porta / liga a televisão
    no obris el forn / porta el llibre a la cuina / nu deschide cuptorul / du cartea la bucătărie
    ta inte med tabletterna / öppna dörren / bring ikke pillerne til Jens / find min telefon / ikke åpne ovnen
    bring die boek vir my / älä avaa uunia / vie kirja keittiöön / nie otwieraj piekarnika / przynieś mi kubek
    neotvírej troubu / nemoj otvarati pećnicu / ne nyisd ki a sütőt / fırını açma / kitabı mutfağa götür
    jangan buka oven / huwag buksan ang pinto / не открывай духовку / принеси laptop на кухню
    μην ανοίξεις τον φούρνο
    不要打开烤箱 / オーブンを開けないで / لا تفتح الفرن / entra en la sala / neatidaryk orkaitės
    đừng mở lò nướng""")
# No list has these languages. Only a vocabulary of whole words shows that they are not the model's.
UNLISTED = listed("usifungue mlango / paid ag agor y popty / ez ireki labea")
